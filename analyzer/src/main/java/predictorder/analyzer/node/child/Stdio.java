package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** Where one descriptor of a child leads: https://nodejs.org/api/child_process.html#optionsstdio */
public enum Stdio {
    PIPE,
    IGNORED,
    /** The channel for messages. */
    IPC,
    PARENT_INPUT,
    PARENT_OUTPUT,
    PARENT_ERROR,
    /** A file that the parent has opened. */
    FILE;

    private static final List<Stdio> INHERITED = List.of(PARENT_INPUT, PARENT_OUTPUT, PARENT_ERROR);

    /** The parent's stream on which the child's writes appear, if any. */
    public @Nullable Stream shared() {
        return this == PARENT_OUTPUT ? Stream.STDOUT : this == PARENT_ERROR ? Stream.STDERR : null;
    }

    /** One for each of the three standard descriptors, and for any further one that the option lists. */
    static List<Stdio> listOf(Realm realm, Value option) {
        List<Value> given;
        if (option instanceof JsArray list) {
            given = List.of(Arguments.list(realm, list));
        } else if (!option.isTruthy()) {
            given = List.of();
        } else if (option instanceof JsString && !ArgumentChecks.isWord(option, "ipc")) {
            given = List.of(option, option, option);
        } else {
            throw invalid(realm, option);
        }
        List<Stdio> all = new ArrayList<>();
        for (int i = 0; i < Math.max(3, given.size()); i++) {
            Value each = i < given.size() ? given.get(i) : Undefined.VALUE;
            all.add(each.isNullish() ? (i < 3 ? PIPE : IGNORED) : of(realm, each, i));
        }
        if (all.indexOf(IPC) != all.lastIndexOf(IPC)) {
            throw NodeErrors.thrown(
                    realm, Intrinsic.ERROR, "ERR_IPC_ONE_PIPE", "Child process can have only one IPC pipe");
        }
        return all;
    }

    private static Stdio of(Realm realm, Value given, int descriptor) {
        if (given instanceof JsString word) {
            return switch (word.toStr()) {
                case "pipe", "overlapped" -> PIPE;
                case "ignore" -> IGNORED;
                case "ipc" -> IPC;
                case "inherit" -> descriptor < 3 ? INHERITED.get(descriptor) : FILE;
                default -> throw invalid(realm, given);
            };
        }
        Value number = given instanceof JsObject stream ? stream.get("fd") : given;
        if (number instanceof JsNumber known && known.value < 3) {
            return known.value < 0 ? PIPE : INHERITED.get((int) known.value);
        } else if (number.typeOf().equals("number")) {
            return FILE;
        }
        throw Stop.unsupported("child_process({ stdio: [stream] })");
    }

    private static Thrown invalid(Realm realm, Value given) {
        ArgumentChecks.refuseUnknown(given);
        return NodeErrors.invalidArgValue(realm, "stdio", "is invalid", given);
    }
}
