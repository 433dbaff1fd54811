package predictorder.analyzer.node.process;

import java.util.Map;
import java.util.TreeMap;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** https://nodejs.org/api/tty.html. Standard output and error are taken to be no terminals. */
public final class TtyModule extends CoreModule {
    private final Map<Integer, Value> answers = new TreeMap<>();

    public TtyModule(Realm realm) {
        super(realm, "tty");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.pure(UnknownType.BOOLEAN).method("isatty", 1, call -> isTerminal(Arguments.known(call.argument(0))));
    }

    private Value isTerminal(Value descriptor) {
        if (!(descriptor instanceof JsNumber number) || number.value < 0 || number.value != number.toInt32()) {
            return JsBoolean.FALSE;
        }
        if (number.value == 1 || number.value == 2) {
            realm.run.assume(Phrase.of("process.assume-pipe"));
            return JsBoolean.FALSE;
        }
        if (number.value == 0 && realm.run.options.launch().input() != null) {
            return JsBoolean.FALSE;
        }
        return answers.computeIfAbsent(
                number.toInt32(), fd -> Unknown.of(realm, UnknownType.BOOLEAN, "tty.isatty(" + fd + ")"));
    }
}
