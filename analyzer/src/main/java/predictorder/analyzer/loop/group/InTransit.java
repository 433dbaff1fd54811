package predictorder.analyzer.loop.group;

import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.time.Moment;

/** A message or a line that has left one loop. A loop may have run ahead, so stopping it can still take that back. */
interface InTransit {
    Moment sentAt();

    /** Names it in a condition. */
    Phrase describe();

    /** It was never sent. */
    void retract();
}
