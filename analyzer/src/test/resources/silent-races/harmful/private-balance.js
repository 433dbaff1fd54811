const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

class Wallet {
  #coins = 10;
  get coins() { return this.#coins; }
  async spend(price) {
    const left = this.coins - price;
    await pause(10);
    this.#coins = left; // lost-update
  }
}
const wallet = new Wallet();
wallet.spend(3);
wallet.spend(4);
