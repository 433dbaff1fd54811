package predictorder.analyzer.run.log;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;

/** A condition or an assumption of a run, before it is put into words. */
public record Remark(
        Condition.Kind kind, Phrase text, @Nullable Site at) {}
