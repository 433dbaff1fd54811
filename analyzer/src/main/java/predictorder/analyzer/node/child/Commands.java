package predictorder.analyzer.node.child;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.io.ArgumentChecks;
import predictorder.analyzer.node.io.Chunks;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.Deprecations;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/** Reads and checks the arguments of the functions of {@code child_process}. */
final class Commands {
    private final Io io;
    private final Realm realm;

    /** A call's optional arguments, each in its place. */
    record Given(Value file, Value arguments, JsObject options, Value callback) {}

    Commands(Io io) {
        this.io = io;
        this.realm = io.realm;
    }

    /** For {@code (file[, args][, options][, callback])}. The options are a copy. */
    Given sort(Value[] all, boolean takesCallback) {
        int next = 1;
        Value arguments = Undefined.VALUE;
        Value second = at(all, next);
        // Only the options that follow it tell that an unknown is the list of arguments.
        if (!(at(all, 2) instanceof JsObject third) || third.isCallable()) {
            ArgumentChecks.refuseUnknown(second);
        }
        if (second instanceof JsArray || second instanceof Unknown || second.isNullish()) {
            arguments = at(all, next++);
        } else if (!(second instanceof JsObject) || (second.isCallable() && !takesCallback)) {
            throw ArgumentChecks.wrongType(realm, "args", "of type object", second);
        }
        Value options = takesCallback && at(all, next).isCallable() ? Undefined.VALUE : at(all, next++);
        Value callback = takesCallback ? at(all, next) : Undefined.VALUE;
        if (!callback.isNullish()) {
            NodeErrors.requireFunction(realm, "callback", callback);
        }
        return new Given(
                at(all, 0), arguments, ArgumentChecks.options(realm, options).copyInto(realm.newObject()), callback);
    }

    /** For {@code (command[, options][, callback])}, which a shell runs. */
    Given sortForShell(Value[] all) {
        NodeErrors.requireString(realm, "command", at(all, 0));
        Given given = sort(new Value[] {at(all, 0), Undefined.VALUE, at(all, 1), at(all, 2)}, true);
        if (!Chunks.isText(given.options().get("shell"))) {
            given.options().put("shell", JsBoolean.TRUE);
        }
        return given;
    }

    private static Value at(Value[] all, int index) {
        return index < all.length ? all[index] : Undefined.VALUE;
    }

    ChildCommand of(Given given) {
        String file = NodeErrors.requireString(realm, "file", given.file());
        if (file.isEmpty()) {
            throw NodeErrors.invalidArgValue(realm, "file", "cannot be empty", given.file());
        }
        Settings options = new Settings(given.options());
        List<String> arguments = textsOf(given.arguments());
        Value shell = options.get("shell");
        if (shell.isTruthy() && !arguments.isEmpty() && io.has(ChildChange.SHELL_ARGUMENTS_WARN)) {
            Deprecations.warn(
                    realm,
                    "DEP0190",
                    "Passing args to a child process with shell option true can lead to security vulnerabilities, "
                            + "as the arguments are not escaped, only concatenated.");
        }
        String shellFile =
                !shell.isTruthy() ? null : Chunks.isText(shell) ? shell.toText() : ChildCommand.DEFAULT_SHELL;
        return checked(file, arguments, shellFile, Stdio.listOf(realm, options.get("stdio")), options);
    }

    ChildCommand ofFork(Given given) {
        Settings options = new Settings(given.options());
        List<String> arguments = textsOf(options.get("execArgv"));
        arguments.add(pathOf("modulePath", given.file()));
        arguments.addAll(textsOf(given.arguments()));
        Value option = options.get("stdio");
        Value usual = JsString.of(options.flag("silent", false) ? "pipe" : "inherit");
        List<Stdio> stdio = Stdio.listOf(realm, option.isTruthy() ? option : usual);
        if (!(option instanceof JsArray)) {
            stdio.add(Stdio.IPC);
        } else if (!stdio.contains(Stdio.IPC)) {
            throw NodeErrors.thrown(
                    realm,
                    Intrinsic.ERROR,
                    "ERR_CHILD_PROCESS_IPC_REQUIRED",
                    "Forked processes must have an IPC channel, missing value 'ipc' in options.stdio");
        }
        String file = options.has("execPath") ? options.get("execPath").toText() : ChildCommand.NODE;
        return checked(file, arguments, null, stdio, options);
    }

    private ChildCommand checked(
            String file, List<String> arguments, @Nullable String shell, List<Stdio> stdio, Settings options) {
        for (String name : List.of("uid", "gid", "argv0")) {
            if (options.has(name)) {
                throw Stop.unsupported("child_process({ " + name + " })");
            }
        }
        if (!options.text("serialization", "json").equals("json")) {
            throw Stop.unsupported("child_process({ serialization })");
        }
        if (options.has("timeout") && !(options.get("timeout") instanceof Unknown)) {
            Value timeout = options.get("timeout");
            if (!(timeout instanceof JsNumber number) || number.value < 0 || number.value % 1 != 0) {
                throw NodeErrors.outOfRange(realm, "timeout", "an unsigned integer", timeout);
            }
        }
        Signals.toKillWith(realm, options);
        String folder = NodePaths.resolve(options.has("cwd") ? pathOf("options.cwd", options.get("cwd")) : ".");
        ChildCommand command = new ChildCommand(file, arguments, shell, folder, stdio, options);
        if (command.line().indexOf(0) >= 0) {
            throw Stop.unsupported("child_process('\\0')");
        }
        return command;
    }

    private String pathOf(String name, Value path) {
        return path instanceof JsObject url && ArgumentChecks.isWord(url.get("protocol"), "file:")
                ? io.module("url").invoke("fileURLToPath", url).toText()
                : NodeErrors.requireString(realm, name, path);
    }

    private List<String> textsOf(Value list) {
        List<String> texts = new ArrayList<>();
        if (list instanceof JsArray array) {
            for (Value each : Arguments.list(realm, array)) {
                texts.add(each.toText());
            }
        } else if (list instanceof Unknown unknown) {
            realm.run.guessNoEffect(Phrase.of("child.guess-one-argument", unknown.what()));
            texts.add(list.toText());
        }
        return texts;
    }
}
