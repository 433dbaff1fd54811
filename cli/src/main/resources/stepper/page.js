// Starts the page, once the other scripts have declared their parts.
'use strict';

Object.assign(page, JSON.parse(byId('report').textContent));
translate();
connectControls();
if (page.questions) {
  startQuestions();
} else {
  document.title = page.report.headline;
  openStepper(page.report, page.firstOrder);
}
