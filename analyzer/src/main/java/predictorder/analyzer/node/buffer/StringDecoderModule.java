package predictorder.analyzer.node.buffer;

import predictorder.analyzer.node.support.CoreClass;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/string_decoder.html */
public final class StringDecoderModule extends CoreModule {
    private static final JsSymbol STATE = new JsSymbol("kNativeDecoder");

    public StringDecoderModule(Realm realm) {
        super(realm, "string_decoder");
    }

    @Override
    protected void defineExports(Members exports) {
        exports.value("StringDecoder", new DecoderClass(realm).constructor());
    }

    /** It lies in a property, since {@code StringDecoder.call(this)} makes a decoder of any object. */
    private static final class State extends JsObject {
        private final StringDecoder decoder;

        State(StringDecoder decoder) {
            super(null);
            this.decoder = decoder;
        }
    }

    private static final class DecoderClass extends CoreClass {
        DecoderClass(Realm realm) {
            super(realm, "StringDecoder", 1, null);
        }

        @Override
        protected Value construct(Call call) {
            return initialize(new JsObject(call.prototypeOr(prototype())), call.argument(0));
        }

        @Override
        protected Value callWithoutNew(Call call) {
            initialize(realm.toObject(call.self()), call.argument(0));
            return Undefined.VALUE;
        }

        private JsObject initialize(JsObject self, Value name) {
            Encoding encoding = Encoding.require(realm, name);
            self.put(STATE, new State(new StringDecoder(realm, encoding)), Property.HIDDEN);
            return self.put("encoding", JsString.of(encoding.label()));
        }

        @Override
        protected void definePrototype(Members members) {
            ReceiverMembers<StringDecoder> decoders = new ReceiverMembers<>(members.enumerable(), this::decoderOf);
            decoders.method("write", 1, (decoder, call) -> decoder.write(call.argument(0)));
            decoders.method("end", 1, (decoder, call) -> end(decoder, call.argument(0)));
            decoders.getter("lastChar", StringDecoder::lastCharacter);
            decoders.getter("lastNeed", decoder -> JsNumber.of(decoder.missing()));
            decoders.getter("lastTotal", decoder -> JsNumber.of(decoder.total()));
        }

        private StringDecoder decoderOf(Call call) {
            if (realm.get(call.self(), STATE) instanceof State state) {
                return state.decoder;
            }
            throw Stop.unsupported(Phrase.of("io.foreign-receiver", call.name()));
        }

        private Value end(StringDecoder decoder, Value chunk) {
            String last = chunk.isUndefined() ? "" : decoder.write(chunk).toText();
            return realm.text(last + decoder.end().toText());
        }
    }
}
