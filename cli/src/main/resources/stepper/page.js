// Starts the page, once the other scripts have declared their parts.
'use strict';

document.documentElement.lang = say('html.lang');
for (const node of document.querySelectorAll('[data-text]')) {
  node.textContent = say(node.getAttribute('data-text'));
}
for (const node of document.querySelectorAll('[data-title]')) {
  node.ariaLabel = say(node.getAttribute('data-title'));
  node.setAttribute('title', node.ariaLabel);
}
connectControls();
if (page.questions) {
  startQuestions();
} else {
  document.title = page.report.headline;
  openStepper(page.report, page.firstOrder);
}
