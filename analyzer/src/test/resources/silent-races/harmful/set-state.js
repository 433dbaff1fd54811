class Viewer {
  state = { page: null, busy: false };
  setState(patch) { Object.assign(this.state, patch); } // stale-result
  open(number) {
    download(number, (page) => this.setState({ page }));
  }
}
function download(number, done) {
  setTimeout(done, number === 1 ? 80 : 10, `page ${number}`);
}
const viewer = new Viewer();
viewer.open(1);
setTimeout(() => viewer.open(2), 20);
