package predictorder.analyzer.node.buffer;

import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/string_decoder.html */
public final class StringDecoderModule extends CoreModule {
    public StringDecoderModule(Realm realm) {
        super(realm, "string_decoder");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("StringDecoder", new DecoderClass(realm).constructor());
    }

    private static final class Instance extends JsObject {
        private final StringDecoder decoder;

        Instance(JsObject prototype, StringDecoder decoder) {
            super(prototype);
            this.decoder = decoder;
        }
    }

    private static final class DecoderClass extends CoreClass {
        DecoderClass(Realm realm) {
            super(realm, "StringDecoder", 1, null);
        }

        @Override
        protected Value construct(Call call) {
            Encoding encoding = Encoding.require(realm, call.argument(0));
            return new Instance(call.prototypeOr(prototype()), new StringDecoder(realm, encoding))
                    .put("encoding", JsString.of(encoding.label()));
        }

        @Override
        protected void definePrototype(Members members) {
            members.method("write", 1, call -> call.self(Instance.class).decoder.write(call.argument(0)));
            members.method("end", 1, call -> end(call.self(Instance.class).decoder, call.argument(0)));
        }

        private Value end(StringDecoder decoder, Value chunk) {
            String last = chunk.isUndefined() ? "" : decoder.write(chunk).toText();
            return realm.text(last + decoder.end().toText());
        }
    }
}
