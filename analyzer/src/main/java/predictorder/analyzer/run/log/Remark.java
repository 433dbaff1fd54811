package predictorder.analyzer.run.log;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;

/** A condition or an assumption of a run, before it is put into words. */
public record Remark(
        Condition.Kind kind, Phrase text, @Nullable Site at) {
    /** Adds it unless the same sentence is there for the same site, as it is in each round of a loop. */
    public void addIfNew(List<Remark> remarks) {
        for (Remark known : remarks) {
            if (Objects.equals(known.at, at) && known.text.key().equals(text.key())) {
                return;
            }
        }
        remarks.add(this);
    }
}
