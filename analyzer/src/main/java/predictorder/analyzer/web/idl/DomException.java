package predictorder.analyzer.web.idl;

import java.util.List;
import java.util.Locale;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Names;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** https://webidl.spec.whatwg.org/#idl-DOMException */
public final class DomException extends JsError {
    /** The names that have a legacy code, in its order from 1. A dash is a code that is no longer in use. */
    private static final String CODES = "IndexSize - HierarchyRequest WrongDocument InvalidCharacter -"
            + " NoModificationAllowed NotFound NotSupported InUseAttribute InvalidState Syntax InvalidModification"
            + " Namespace InvalidAccess - TypeMismatch Security Network Abort URLMismatch QuotaExceeded Timeout"
            + " InvalidNodeType DataClone";

    private final String name;
    private final String message;

    private DomException(Realm realm, JsObject prototype, String name, String message) {
        super(realm, prototype);
        this.name = name;
        this.message = message;
        put(Names.STACK, realm.text(describe() + FRAMES), Property.HIDDEN);
    }

    public static DomException create(Realm realm, String name, String message) {
        return new DomException(realm, type(realm).prototype(), name, message);
    }

    public static Thrown thrown(Realm realm, String name, String message) {
        return new Thrown(create(realm, name, message));
    }

    public static NativeClass type(Realm realm) {
        return realm.part(Type.class, Type::new);
    }

    @Override
    public String describe() {
        return message.isEmpty() ? name : name + ": " + message;
    }

    private int code() {
        List<String> names = List.of(CODES.split(" ", 0));
        return name.endsWith("Error") ? names.indexOf(name.substring(0, name.length() - "Error".length())) + 1 : 0;
    }

    private static final class Type extends WebClass {
        Type(Realm realm) {
            super(realm, "DOMException", 0, null);
        }

        @Override
        protected JsObject createPrototype() {
            return new Prototype(realm.prototype(Intrinsic.ERROR));
        }

        @Override
        protected Value construct(Call call) {
            String message =
                    call.argument(0).isUndefined() ? "" : call.argument(0).toText();
            Value second = call.argument(1);
            JsObject options = realm.run.runtime.isNode() && second instanceof JsObject given ? given : null;
            String name = options != null
                    ? textOption(options, "name", "Error")
                    : second.isUndefined() ? "Error" : second.toText();
            DomException exception = new DomException(realm, call.prototypeOr(prototype()), name, message);
            JsString cause = JsString.of("cause");
            if (options != null && options.has(cause)) {
                exception.put(cause, options.get(cause), Property.HIDDEN);
            }
            return exception;
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<DomException> exceptions = ReceiverMembers.of(members, DomException.class);
            exceptions.getter("name", exception -> realm.text(exception.name));
            exceptions.getter("message", exception -> realm.text(exception.message));
            exceptions.getter("code", exception -> JsNumber.of(exception.code()));
            defineStatics(members);
        }

        @Override
        protected void defineStatics(Members members) {
            String[] names = CODES.split(" ", 0);
            for (int i = 0; i < names.length; i++) {
                String words = names[i].replace("InUse", "Inuse").replaceAll("(?<=.)(?=[A-Z][a-z])", "_");
                if (!words.equals("-")) {
                    members.enumerable().constant(words.toUpperCase(Locale.ROOT) + "_ERR", JsNumber.of(i + 1));
                }
            }
            members.enumerable().constant("DOMSTRING_SIZE_ERR", JsNumber.of(2));
            members.enumerable().constant("NO_DATA_ALLOWED_ERR", JsNumber.of(6));
            members.enumerable().constant("VALIDATION_ERR", JsNumber.of(16));
        }
    }
}
