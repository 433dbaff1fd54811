package predictorder.analyzer.web.data;

import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.inspect.Labelled;

/** https://encoding.spec.whatwg.org/#interface-textencoder */
public final class TextEncoderClass extends WebClass {
    private final class Encoder extends JsObject implements Labelled {
        Encoder(JsObject prototype) {
            super(prototype);
        }

        @Override
        public String label() {
            return realm.run.runtime.isNode() ? "{ encoding: 'utf-8' }" : "TextEncoder {encoding: 'utf-8'}";
        }
    }

    public TextEncoderClass(Realm realm) {
        super(realm, "TextEncoder", 0, null);
    }

    @Override
    protected Value construct(Call call) {
        return new Encoder(call.prototypeOr(prototype()));
    }

    @Override
    protected void defineMembers(Members members) {
        members.getter("encoding", call -> JsString.of("utf-8"));
        members.method("encode", 0, call -> {
            String text = call.argument(0).isUndefined() ? "" : call.argument(0).toText();
            return Bytes.ofText(realm, text).toBinary(realm, true);
        });
        members.unmodelled("TextEncoder.", "encodeInto");
    }
}
