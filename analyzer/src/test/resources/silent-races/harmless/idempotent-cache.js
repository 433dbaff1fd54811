const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

class Rates {
  #known = new Map();
  async of(currency) {
    let rate = this.#known.get(currency);
    if (rate === undefined) {
      await pause(10);
      rate = { currency, cents: currency.length * 30 };
      this.#known.set(currency, rate);
    }
    return rate;
  }
}
const rates = new Rates();
['EUR', 'EUR', 'YEN'].forEach((currency) => rates.of(currency));
