package predictorder.analyzer.builtins.array;

import static predictorder.analyzer.run.state.NotCompared.Ground.WITHIN_TASK;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.builtins.support.TextBuilder;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Joins elements into text. An array that contains itself gives nothing the second time, as in every engine. */
final class Joiner {
    @NotCompared(WITHIN_TASK)
    private final transient List<JsObject> inProgress = new ArrayList<>();

    /** With locale arguments, each element is asked for its {@code toLocaleString}. */
    static Value join(Elements elements, String separator, Value @Nullable [] localeArguments) {
        Realm realm = elements.realm;
        List<JsObject> inProgress = realm.part(Joiner.class, owner -> new Joiner()).inProgress;
        realm.run.budget.charge(inProgress.size() / 16);
        if (inProgress.contains(elements.object)) {
            return JsString.EMPTY;
        }
        inProgress.add(elements.object);
        try {
            TextBuilder text = new TextBuilder(realm);
            for (long index = 0; index < elements.length; index++) {
                text.append(index == 0 ? "" : separator).append(textOf(realm, elements.get(index), localeArguments));
            }
            return text.toValue();
        } finally {
            inProgress.remove(inProgress.size() - 1);
        }
    }

    private static Value textOf(Realm realm, Value element, Value @Nullable [] localeArguments) {
        if (!(element instanceof Unknown) && Arguments.settled(element).isNullish()) {
            return JsString.EMPTY;
        }
        return localeArguments == null
                ? element
                : Arguments.invoke(realm, element, JsString.of("toLocaleString"), localeArguments.clone());
    }
}
