const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

let opened = 0;
class Client {
  async connection() {
    if (!this.socket) this.socket = await pause(10).then(() => ({ id: ++opened })); // lost-update
    return this.socket;
  }
}
const client = new Client();
client.connection(); client.connection();
