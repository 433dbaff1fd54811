package predictorder.analyzer.web.data;

import java.util.Arrays;
import predictorder.analyzer.builtins.binary.ElementType;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.inspect.Labelled;
import predictorder.grammar.syntax.Utf8Decoder;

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
        members.method("encodeInto", 2, this::encodeInto);
    }

    private Value encodeInto(Call call) {
        if (!(Arguments.known(call.argument(0)) instanceof JsString source)
                || !(call.argument(1) instanceof JsTypedArray target)
                || target.type != ElementType.UINT8) {
            throw Stop.unsupported("TextEncoder.encodeInto");
        }
        byte[] bytes = Bytes.ofText(realm, source.toStr()).toArray();
        int written = Math.min(bytes.length, target.size());
        // A character is written whole or not at all.
        while (written < bytes.length && (bytes[written] & 0xC0) == 0x80) {
            written--;
        }
        int start = target.span.byteOffset();
        System.arraycopy(bytes, 0, target.span.buffer().bytesToWrite(start, written), start, written);
        return realm.newObject()
                .put(
                        "read",
                        JsNumber.of(
                                Utf8Decoder.text(Arrays.copyOf(bytes, written)).length()))
                .put("written", JsNumber.of(written));
    }
}
