package predictorder.analyzer.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.CallStack;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.SourceFile;

/**
 * The call sites that {@code Error.prepareStackTrace} is given: https://v8.dev/docs/stack-trace-api. Packages read them
 * to learn which file has called. A real stack also holds frames of builtins and of the host, which the model does not
 * have, so only the sites above the first such gap are known.
 */
public final class CallSites {
    /** Each major of Node has at least this many frames of its loader under the body of a CommonJS file. */
    private static final int FRAMES_OF_LOADER = 4;

    private static final int LONGEST_KNOWN_STACK = 100;

    /** A part of a realm whose host knows what its files are called in a stack. */
    public interface FileNames {
        /** Null for code that is in no file, such as that of {@code eval}. */
        @Nullable
        Value inStack(SourceFile file);
    }

    private CallSites() {}

    /** The sites of the calls in progress; null if nothing is set to read them, or their number is not known. */
    static @Nullable Value here(Realm realm) {
        if (!PendingStack.setting(realm, PendingStack.FORMATTER).isCallable()) {
            return null;
        }
        FileNames names = realm.findPart(FileNames.class);
        CallStack stack = realm.run.callStack;
        int count = PendingStack.setting(realm, PendingStack.LIMIT) instanceof JsNumber most ? (int) most.value : -1;
        if (names == null || stack == null || count < 0 || count > LONGEST_KNOWN_STACK) {
            return null;
        }
        List<Value> sites = new ArrayList<>();
        boolean unbroken = true;
        for (CallStack.Activation call : stack.activations(count)) {
            unbroken &= call.calledDirectly();
            sites.add(site(realm, unbroken ? names.inStack(call.file()) : null));
            for (int i = 0; call.isCommonJsBody() && i < FRAMES_OF_LOADER; i++) {
                sites.add(site(realm, null));
            }
        }
        return sites.size() < count ? null : realm.newArray(sites.subList(0, count));
    }

    /** Whether anything could be known of a stack that is captured here. */
    public static boolean matterHere(Realm realm) {
        Site at = realm.run.site;
        return (at != null && at.file().isInPackage())
                || PendingStack.setting(realm, PendingStack.FORMATTER).isCallable();
    }

    /**
     * The first frame as text, for an error that a package makes as it loads, to find its own place in later stacks. It
     * is empty for any other, since V8's name for a function depends on how that was called.
     */
    static String firstFrame(Realm realm) {
        Site at = realm.run.site;
        CallStack stack = realm.run.callStack;
        FileNames names = realm.findPart(FileNames.class);
        // On the first line, Node 10 counts the text of its wrapper among the columns.
        if (at == null || stack == null || names == null || !at.file().isInPackage() || at.line() == 1) {
            return "";
        }
        Value file = names.inStack(at.file());
        List<CallStack.Activation> innermost = stack.activations(1);
        boolean isKnown = at.file().text().startsWith("new ", at.start())
                && PendingStack.setting(realm, PendingStack.LIMIT) instanceof JsNumber most
                && most.value >= 2
                && !innermost.isEmpty()
                && innermost.get(0).isCommonJsBody()
                && innermost.get(0).file() == at.file();
        return file == null || !isKnown
                ? ""
                : "\n    at Object.<anonymous> (" + file.toText() + ":" + at.line() + ":"
                        + at.file().columnOf(at.start()) + ")";
    }

    private static Value site(Realm realm, @Nullable Value file) {
        if (file == null) {
            return realm.unknown(UnknownType.OBJECT, "call site");
        }
        return new JsObject(new Namespace(realm) {
            @Override
            protected void defineMembers(Members members) {
                members.method("getFileName", 0, call -> file);
                members.method("getScriptNameOrSourceURL", 0, call -> file);
                for (String name : List.of("isEval", "isNative", "isAsync", "isPromiseAll")) {
                    members.method(name, 0, call -> JsBoolean.FALSE);
                }
                members.method("getEvalOrigin", 0, call -> Undefined.VALUE);
                unknown(members, UnknownType.STRING, "toString getScriptHash");
                unknown(members, UnknownType.BOOLEAN, "isToplevel isConstructor");
                unknown(members, UnknownType.ANY, "getThis getTypeName getFunction getFunctionName getMethodName");
                unknown(members, UnknownType.NUMBER, "getLineNumber getColumnNumber getPosition");
                members.unmodelled(
                        "CallSite.", "constructor getPromiseIndex getEnclosingLineNumber getEnclosingColumnNumber");
            }

            private void unknown(Members members, UnknownType type, String methods) {
                for (String name : methods.split(" ", -1)) {
                    members.method(name, 0, call -> realm.unknown(type, "call site." + name + "()"));
                }
            }
        });
    }
}
