// The stepper's markup. It is a script so that the playground, which can load no other kind of file, shares it.
'use strict';

document.body.insertAdjacentHTML('beforeend', `
<div id="stepper" class="screen" hidden>
<header>
  <button id="return" data-text="html.return" hidden></button>
  <h1 id="headline"></h1>
  <nav id="orders"></nav>
  <button id="theme" data-title="html.theme">◐</button>
  <p id="conditions"></p>
</header>

<main>
  <section id="source-panel">
    <h2 id="file"></h2>
    <div id="source" class="code scrolls" tabindex="0"></div>
  </section>
  <section id="queues-panel">
    <h2><span data-text="html.stack"></span><span id="time"></span></h2>
    <ol id="stack" class="jobs"></ol>
    <div id="queues" class="scrolls"></div>
  </section>
  <section id="console-panel">
    <h2 data-text="html.console"></h2>
    <div id="console" class="scrolls"></div>
    <div id="console-notes"><ul id="legend" class="legend"></ul><p id="ending"></p></div>
  </section>
  <section id="loop-panel">
    <h2 data-text="html.loop"></h2>
    <div id="entry" class="phase" data-phases="script" data-text="queue.script"></div>
    <div id="phases"></div>
    <p id="drain" data-text="html.drain"></p>
  </section>
  <section id="findings-panel">
    <h2 data-text="html.findings"></h2>
    <ul id="findings" class="findings scrolls"></ul>
  </section>
</main>

<footer>
  <p id="explanation" aria-live="polite"><span id="running"></span>
    <span id="parting" data-text="html.fork"></span>
    <span id="reason"></span>
    <button id="cause" data-text="html.cause"></button></p>
  <div id="controls">
    <button id="first" data-title="html.first">⇤</button>
    <button id="back" data-title="html.back">←</button>
    <button id="play" class="primary"></button>
    <button id="forward" data-title="html.forward">→</button>
    <button id="last" data-title="html.last">⇥</button>
    <div id="track"><input id="slider" type="range" min="0" data-title="html.step"><div id="forks"></div></div>
    <span id="counter"></span>
  </div>
</footer>
</div>`);
