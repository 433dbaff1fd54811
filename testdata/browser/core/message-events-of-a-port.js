// A transferred port takes its unread messages along, and its listeners stay behind.
const carrier = new MessageChannel(), cargo = new MessageChannel();
cargo.port1.addEventListener('message', () => console.log('old port'));
cargo.port2.postMessage('early');
carrier.port2.onmessage = ({ data, ports, origin }) => {
  console.log(data.port === ports[0], Object.isFrozen(ports), JSON.stringify(origin));
  ports[0].onmessage = (event) => console.log(event.data);
  cargo.port2.postMessage('late');
};
carrier.port1.postMessage({ port: cargo.port1 }, [cargo.port1]);
cargo.port2.onmessage = (event) => console.log(event.data);
cargo.port1.postMessage('from the old port');
