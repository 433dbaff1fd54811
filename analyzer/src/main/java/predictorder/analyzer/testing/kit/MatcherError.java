package predictorder.analyzer.testing.kit;

import java.util.List;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.unknown.Unknown;

/** The error of a failed assertion. Reports show it in our words, so to the program its message and details are unknown. */
public final class MatcherError extends JsError {
    @NotCompared(NotCompared.Ground.REPORTS)
    private transient String wording;

    MatcherError(TestKit kit, String wording) {
        super(kit.realm, kit.realm.prototype(Intrinsic.ERROR));
        this.wording = wording;
        markOfLanguage();
        if (!kit.isJest()) {
            put(Names.NAME, JsString.of("AssertionError"), Property.HIDDEN);
        }
        describeAs(kit.realm.text(Marks.unknown("the matcher's message")));
        for (String name :
                kit.isJest() ? List.of("matcherResult") : List.of("actual", "expected", "showDiff", "operator")) {
            put(name, Unknown.of(kit.realm, UnknownType.ANY, "the matcher's " + name));
        }
    }

    void reword(String text) {
        wording = text;
    }

    /** What a report shows. */
    public String report() {
        return headline(peek(Names.NAME) instanceof JsString name ? name.toStr() : "Error", wording);
    }
}
