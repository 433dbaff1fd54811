package predictorder.analyzer.node.process;

import java.util.List;
import predictorder.analyzer.node.support.ClassCatalog;
import predictorder.analyzer.node.support.CoreChange;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.value.unknown.UnknownTime;
import predictorder.grammar.syntax.SourceFile;

/** What {@code process} tells of the machine and the invocation. Nearly all of it is unknown. */
final class ProcessFacts {
    private static final int ARGUMENTS_PROVIDED_FOR = 8;
    private static final int HIGHEST_PID = 1 << 22;

    private final Realm realm;
    private final String entryPath;
    private final JsSymbol readAt = new JsSymbol("read at");

    ProcessFacts(Realm realm, String entryPath) {
        this.realm = realm;
        this.entryPath = entryPath;
    }

    Value unknownText(String member) {
        return Unknown.of(realm, UnknownType.STRING, "process." + member);
    }

    Value executable() {
        return Unknown.absolutePath(realm, "process.execPath");
    }

    Value processId(String what) {
        return Unknown.integer(realm, what, 1, HIGHEST_PID);
    }

    Value version() {
        return JsString.of("v" + release());
    }

    Value cpuUsage() {
        return amounts("microseconds", "user", "system");
    }

    /**
     * {@code process.argv}. Unless arguments are given, the textbook run has none, so that code which looks for them
     * stays exact.
     */
    Value arguments() {
        List<String> given = realm.run.options.launch().arguments();
        if (given != null) {
            JsArray all = realm.newArray(executable(), NodePaths.value(realm, entryPath));
            given.forEach(argument -> all.add(JsString.of(argument)));
            return all;
        }
        Phrase none = Phrase.of("process.when-no-arguments");
        boolean isForPackages = realm.run.isInPackageCode() && !userMentionsArguments();
        if (isForPackages) {
            realm.run.assume(Phrase.of("modules.assume-no-arguments"));
        }
        if (isForPackages
                || realm.run.chooser.either(
                        Condition.Kind.VALUE, none, Phrase.of("process.when-arguments"), realm.run.here())) {
            return realm.newArray(executable(), NodePaths.value(realm, entryPath));
        }
        Unknown arguments = (Unknown) Unknown.of(realm, UnknownType.OBJECT, "process.argv");
        arguments.set(JsString.ofIndex(1), NodePaths.value(realm, entryPath));
        arguments.set(JsString.ofIndex(2), Unknown.of(realm, UnknownType.STRING, "process.argv[2]"));
        for (int i = 3; i < ARGUMENTS_PROVIDED_FOR; i++) {
            arguments.set(
                    JsString.ofIndex(i), Unknown.of(realm, UnknownType.OPTIONAL_STRING, "process.argv[" + i + "]"));
        }
        return arguments;
    }

    /** {@code process.execArgv}. Parsers of command lines look there for {@code --eval}. */
    Value optionsOfNode() {
        if (!realm.run.isInPackageCode()) {
            return Unknown.of(realm, UnknownType.OBJECT, "process.execArgv");
        }
        realm.run.assume(Phrase.of("process.assume-no-options"));
        return realm.newArray();
    }

    /** Only decides between trying arguments and stating a premise, so no claim rests on this look at the text. */
    private boolean userMentionsArguments() {
        for (SourceFile file : NodeServices.of(realm).loadedFiles()) {
            if (!file.isInPackage() && file.text().contains("argv")) {
                return true;
            }
        }
        return false;
    }

    Value uptime() {
        return Operators.apply(realm, BinaryOperator.DIVIDE, UnknownTime.uptime(realm), JsNumber.of(1000));
    }

    Value hrtime(Members varying) {
        JsObject hrtime = varying.function("hrtime", 1, call -> readTime(call.argument(0)));
        return hrtime.put("bigint", varying.function("bigint", 0, call -> UnknownTime.nanoseconds(realm)));
    }

    /** The seconds since an earlier reading follow the loop's clock, so that a loop can wait for them. */
    private Value readTime(Value earlier) {
        Value nanoseconds = Unknown.integer(realm, "nanoseconds", 0, 999_999_999);
        Value start = earlier instanceof JsObject reading ? reading.peek(readAt) : Undefined.VALUE;
        if (start.isUndefined()) {
            JsObject reading = realm.newArray(Unknown.integer(realm, "seconds", 0, Integer.MAX_VALUE), nanoseconds);
            reading.put(readAt, UnknownTime.now(realm), 0);
            return reading;
        }
        Value elapsed = Operators.apply(realm, BinaryOperator.SUBTRACT, UnknownTime.now(realm), start);
        Value seconds = Operators.apply(realm, BinaryOperator.DIVIDE, elapsed, JsNumber.of(1000));
        return realm.newArray(realm.toObject(realm.global.get("Math")).invoke("floor", seconds), nanoseconds);
    }

    Value memoryUsage(Members varying) {
        JsObject usage = varying.function(
                "memoryUsage", 0, call -> amounts("bytes", "rss", "heapTotal", "heapUsed", "external", "arrayBuffers"));
        if (realm.has(CoreChange.MEMORY_USAGE_RSS)) {
            usage.put("rss", varying.function("rss", 0, call -> amount("bytes")));
        }
        return usage;
    }

    private JsObject amounts(String unit, String... names) {
        JsObject amounts = realm.newObject();
        Members members = new Members(realm, amounts).enumerable();
        for (String name : names) {
            members.lazy(name, () -> amount(unit));
        }
        return amounts;
    }

    private Value amount(String unit) {
        // A small program uses a few million bytes.
        return Unknown.amount(realm, unit, 4e6);
    }

    private String release() {
        String release = CoreChange.releaseOf(realm.run.runtime);
        realm.run.assume(Phrase.of("process.assume-release", release));
        return release;
    }

    JsObject versions() {
        String release = release();
        return new Namespace(realm) {
            @Override
            protected void defineMembers(Members members) {
                put("node", JsString.of(release));
                for (String library : List.of("v8", "uv", "openssl", "modules", "zlib")) {
                    members.enumerable()
                            .lazy(library, () -> Unknown.of(realm, UnknownType.STRING, "version of " + library));
                }
                String engine = CoreChange.engineOf(realm.run.runtime);
                if (engine != null) {
                    put("v8", JsString.of(engine));
                }
                ClassCatalog.complete(realm, "process.versions", this);
            }
        };
    }

    /** {@code process.release}. */
    JsObject releaseFacts() {
        return new Namespace(realm) {
            @Override
            protected void defineMembers(Members members) {
                put("name", JsString.of("node"));
                ClassCatalog.complete(realm, "process.release", this);
            }
        };
    }
}
