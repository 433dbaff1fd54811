package predictorder.analyzer.web.fetch;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.idl.Pairs;
import predictorder.analyzer.web.idl.PairsClass;
import predictorder.analyzer.web.inspect.Displayed;

/** {@code FormData}, filled by the program or from a form. */
public final class FormDataClass extends PairsClass {
    /** An element of a page. */
    public interface Form {
        /** Appends what it would send. False if that is not known. */
        boolean appendFieldsTo(Pairs fields);
    }

    /** An instance. */
    static final class Fields extends Pairs implements Displayed {
        Fields(Realm realm, JsObject prototype) {
            super(realm, prototype);
        }

        @Override
        protected Value valueOf(Value given) {
            return given instanceof Blob ? given : super.valueOf(given);
        }

        @Override
        public @Nullable String displayedAttributes() {
            return realm.run.runtime.isNode() ? null : "";
        }
    }

    public FormDataClass(Realm realm) {
        super(realm, "FormData");
    }

    @Override
    protected Value construct(Call call) {
        Fields fields = new Fields(realm, call.prototypeOr(prototype()));
        boolean known = call.argument(0).isUndefined()
                || (call.argument(0) instanceof Form form
                        && call.argument(1).isNullish()
                        && form.appendFieldsTo(fields));
        return known ? fields : Unknown.of(realm, UnknownType.OBJECT, "data of a form");
    }

    @Override
    protected void defineMembers(Members members) {
        super.defineMembers(members);
        defineGetAll(members);
    }
}
