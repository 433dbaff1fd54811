package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownText;

/** How a program that is not followed has ended. Each part is chosen when the parent first asks for it. */
final class UnknownExit implements ChildStatus {
    private final Realm realm;
    private final String title;
    private final transient @Nullable Site site;

    /** The fatal signals that the parent has sent, and that may still turn out to be the cause. */
    private final List<String> signalsSent;

    private @Nullable ChildStatus known;
    private boolean hasFailed;

    UnknownExit(Realm realm, ChildCommand command, List<String> signalsSent, @Nullable Site site) {
        this.realm = realm;
        this.title = command.title();
        this.signalsSent = new ArrayList<>(signalsSent);
        this.site = site;
    }

    @Override
    public boolean isSuccess() {
        while (known == null && !signalsSent.isEmpty()) {
            String signal = signalsSent.remove(0);
            if (either("child.when-killed", "child.when-not-killed", signal)) {
                known = ChildStatus.killedBy(signal);
            }
        }
        if (known == null && !hasFailed) {
            hasFailed = !either("child.when-succeeds", "child.when-fails", "");
            known = hasFailed ? null : ChildStatus.of(0);
        }
        return known != null && known.isSuccess();
    }

    @Override
    public Value code() {
        return decided().code();
    }

    @Override
    public Value signal() {
        return decided().signal();
    }

    private ChildStatus decided() {
        if (!isSuccess() && known == null) {
            known = either("child.when-exits", "child.when-crashes", "")
                    ? new Known(Unknown.integer(realm, "exit code of " + title, 1, 255), Null.VALUE)
                    : new Known(Null.VALUE, UnknownText.filled(realm, "signal that ends " + title));
        }
        return Objects.requireNonNull(known);
    }

    private boolean either(String usual, String other, String signal) {
        return realm.run.chooser.either(
                Condition.Kind.FAILURE, Phrase.of(usual, title, signal), Phrase.of(other, title, signal), site);
    }
}
