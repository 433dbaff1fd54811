// A broadcast goes to the other open channels of its name, oldest first.
const [sender, first, second] = [0, 1, 2].map(() => new BroadcastChannel('news'));
const other = new BroadcastChannel('sport');
for (const [name, channel] of Object.entries({ second, first, sender, other })) {
  channel.onmessage = ({ data }) => {
    console.log(name, data);
    channel.close();
  };
}
sender.postMessage('hello');
sender.close();
other.close();
try {
  sender.postMessage('late');
} catch (error) {
  console.log(error.name);
}
