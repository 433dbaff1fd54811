package predictorder.analyzer.web.data;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Displayed;
import predictorder.grammar.syntax.Utf8Decoder;

/** https://encoding.spec.whatwg.org/#interface-textdecoder, for UTF-8, UTF-16 and Latin-1. */
public final class TextDecoderClass extends WebClass {
    private static final String LATIN_1 = "windows-1252";

    private static final class Decoder extends JsObject implements Displayed {
        final String encoding;
        final boolean fatal;
        final boolean keepsByteOrderMark;

        /** The start of a character that the last chunk of a stream ended in. */
        byte[] unfinished = {};

        boolean midStream;

        Decoder(JsObject prototype, String encoding, boolean fatal, boolean keepsByteOrderMark) {
            super(prototype);
            this.encoding = encoding;
            this.fatal = fatal;
            this.keepsByteOrderMark = keepsByteOrderMark;
        }

        @Override
        public String displayedAttributes() {
            return "encoding fatal ignoreBOM";
        }
    }

    public TextDecoderClass(Realm realm) {
        super(realm, "TextDecoder", 0, null);
    }

    @Override
    protected Value construct(Call call) {
        String label =
                call.argument(0).isUndefined() ? "utf-8" : call.argument(0).toStr();
        String encoding = switch (label.trim().toLowerCase(Locale.ROOT)) {
            case "utf-8", "utf8" -> "utf-8";
            case "utf-16", "utf-16le" -> "utf-16le";
            case "utf-16be" -> "utf-16be";
            case "latin1", "iso-8859-1", "ascii", "us-ascii", LATIN_1 ->
                realm.has(WebChange.ALL_ENCODINGS) ? LATIN_1 : null;
            default -> null;
        };
        if (encoding == null) {
            throw Stop.unsupported("TextDecoder('" + label + "')");
        }
        Value options = call.argument(1);
        return new Decoder(
                call.prototypeOr(prototype()),
                encoding,
                option(options, "fatal").isTruthy(),
                option(options, "ignoreBOM").isTruthy());
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<Decoder> decoders = ReceiverMembers.of(members, Decoder.class);
        decoders.method(
                "decode",
                0,
                (decoder, call) -> decode(
                        decoder,
                        call.argument(0),
                        option(call.argument(1), "stream").isTruthy()));
        decoders.getter("encoding", decoder -> JsString.of(decoder.encoding));
        decoders.getter("fatal", decoder -> JsBoolean.of(decoder.fatal));
        decoders.getter("ignoreBOM", decoder -> JsBoolean.of(decoder.keepsByteOrderMark));
    }

    /** Some releases of Node read 0x80 to 0x9F as ISO 8859-1 does, and take 0xFF for a byte order mark. */
    private static void requireAgreedBytes(byte[] chunk) {
        for (byte unit : chunk) {
            if (unit < (byte) 0xA0 || unit == (byte) 0xFF) {
                throw Stop.unsupported("TextDecoder('" + LATIN_1 + "').decode([" + (unit & 0xFF) + "])");
            }
        }
    }

    private static CharsetDecoder decoderOf(String encoding) {
        return switch (encoding) {
            case "utf-16le" -> new Utf16Decoder(ByteOrder.LITTLE_ENDIAN);
            case "utf-16be" -> new Utf16Decoder(ByteOrder.BIG_ENDIAN);
            case LATIN_1 -> StandardCharsets.ISO_8859_1.newDecoder();
            default -> new Utf8Decoder();
        };
    }

    private Value decode(Decoder state, Value input, boolean moreToCome) {
        if (input instanceof Unknown unknown) {
            return Unknown.of(realm, UnknownType.STRING, unknown.what());
        }
        byte[] chunk = input.isUndefined() ? new byte[0] : Bytes.copyOfBinary(realm, input);
        if (chunk == null) {
            throw WebErrors.invalidArgument(realm, "input", "an instance of ArrayBuffer or ArrayBufferView", input);
        }
        if (state.encoding.equals(LATIN_1)) {
            requireAgreedBytes(chunk);
        }
        realm.run.budget.allocate(4L * chunk.length);
        ByteBuffer bytes = ByteBuffer.allocate(state.unfinished.length + chunk.length)
                .put(state.unfinished)
                .put(chunk)
                .flip();
        CharBuffer characters = CharBuffer.allocate(bytes.limit() + 1);
        CharsetDecoder decoder = decoderOf(state.encoding)
                .onMalformedInput(state.fatal ? CodingErrorAction.REPORT : CodingErrorAction.REPLACE);
        if (decoder.decode(bytes, characters, !moreToCome).isError()) {
            throw WebErrors.typeError(
                    realm,
                    "ERR_ENCODING_INVALID_ENCODED_DATA",
                    WebErrors.pick(
                            realm,
                            "The encoded data was not valid for encoding " + state.encoding,
                            "Failed to execute 'decode' on 'TextDecoder': The encoded data was not valid.",
                            "TextDecoder.decode: Decoding failed."));
        }
        String text = characters.flip().toString();
        boolean dropsMark = !state.midStream && !state.keepsByteOrderMark && text.startsWith("\uFEFF");
        state.unfinished = Arrays.copyOfRange(bytes.array(), bytes.position(), bytes.limit());
        state.midStream = moreToCome && (state.midStream || !text.isEmpty());
        return realm.text(dropsMark ? text.substring(1) : text);
    }
}
