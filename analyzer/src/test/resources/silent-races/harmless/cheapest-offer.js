const best = { price: Infinity, shop: null };
function quote(shop, price, done) { setTimeout(done, Math.random() * 20, { shop, price }); }
function compare(shop, price) {
  quote(shop, price, (offer) => {
    if (offer.price >= best.price) return;
    best.shop = offer.shop;
    best.price = offer.price;
  });
}
compare('north', 3);
compare('south', 5);
setTimeout(compare, 2, 'east', 4);
