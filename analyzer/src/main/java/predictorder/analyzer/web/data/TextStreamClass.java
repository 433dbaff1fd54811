package predictorder.analyzer.web.data;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Displayed;
import predictorder.analyzer.web.inspect.Inspect;
import predictorder.analyzer.web.stream.TransformStream;
import predictorder.analyzer.web.stream.TransformStreamClass;

/** {@code TextEncoderStream} and {@code TextDecoderStream}: https://encoding.spec.whatwg.org/#api */
public abstract class TextStreamClass extends WebClass {
    private final List<String> settings;

    private static final class TextStream extends JsObject implements Displayed {
        /** Has the attributes that name the encoding and its options. */
        final JsObject codec;

        final TransformStream sides;

        TextStream(JsObject prototype, JsObject codec, TransformStream sides) {
            super(prototype);
            this.codec = codec;
            this.sides = sides;
        }

        @Override
        public @Nullable String displayedAttributes() {
            return null;
        }
    }

    private TextStreamClass(Realm realm, String name, List<String> settings) {
        super(realm, name, 0, null);
        this.settings = settings;
    }

    public static Value ofEncoder(Realm realm) {
        return new Encoding(realm).constructor();
    }

    public static Value ofDecoder(Realm realm) {
        return new Decoding(realm).constructor();
    }

    /** The functions give what to enqueue for a chunk and at the end, or undefined for nothing. */
    final Value create(Call call, JsObject codec, UnaryOperator<Value> convert, Supplier<Value> flush) {
        JsObject transformer = new JsObject(null);
        Members callbacks = new Members(realm, transformer);
        callbacks.procedure("transform", 2, step -> emit(step.argument(1), convert.apply(step.argument(0))));
        callbacks.procedure("flush", 1, step -> {
            emit(step.argument(0), flush.get());
            // Node's decoder closes its output at once, and not a microtask later.
            if (this instanceof Decoding && realm.run.runtime.isNode()) {
                realm.toObject(step.argument(0)).invoke("terminate");
            }
        });
        return new TextStream(
                call.prototypeOr(prototype()),
                codec,
                TransformStreamClass.of(realm).create(transformer));
    }

    private void emit(Value controller, Value output) {
        if (!output.isUndefined()) {
            realm.toObject(controller).invoke("enqueue", output);
        }
    }

    @Override
    protected final void defineMembers(Members members) {
        ReceiverMembers<TextStream> streams = ReceiverMembers.of(members, TextStream.class);
        for (String setting : settings) {
            streams.getter(setting, stream -> stream.codec.get(setting));
        }
        streams.getter("readable", stream -> stream.sides.readable);
        streams.getter("writable", stream -> stream.sides.writable);
        if (realm.run.runtime.isNode()) {
            new Members(realm, members.target())
                    .method(
                            realm.symbolFor("nodejs.util.inspect.custom"),
                            2,
                            call -> inspect(receiver(call, TextStream.class)));
        }
    }

    private Value inspect(TextStream stream) {
        JsObject shown = realm.newObject();
        settings.forEach(setting -> shown.put(setting, stream.codec.get(setting)));
        shown.put("readable", stream.sides.readable).put("writable", stream.sides.writable);
        return realm.text(constructor().name() + " " + Inspect.value(realm, shown));
    }

    private static final class Encoding extends TextStreamClass {
        Encoding(Realm realm) {
            super(realm, "TextEncoderStream", List.of("encoding"));
        }

        @Override
        protected Value construct(Call call) {
            // The first half of a surrogate pair waits for the next chunk.
            String[] held = {""};
            UnaryOperator<Value> convert = chunk -> {
                boolean isEmpty = chunk.typeOf().equals("string") && !chunk.isTruthy();
                String text = held[0] + (isEmpty ? "" : chunk.toText());
                boolean splits = !text.isEmpty() && Character.isHighSurrogate(text.charAt(text.length() - 1));
                int end = text.length() - (splits ? 1 : 0);
                held[0] = text.substring(end);
                return encode(text.substring(0, end));
            };
            return create(
                    call, new JsObject(null).put("encoding", JsString.of("utf-8")), convert, () -> encode(held[0]));
        }

        private Value encode(String text) {
            return text.isEmpty() ? Undefined.VALUE : Bytes.ofText(realm, text).toBinary(realm, true);
        }
    }

    private static final class Decoding extends TextStreamClass {
        private final TextDecoderClass decoders;

        Decoding(Realm realm) {
            super(realm, "TextDecoderStream", List.of("encoding", "fatal", "ignoreBOM"));
            this.decoders = new TextDecoderClass(realm);
        }

        @Override
        protected Value construct(Call call) {
            JsObject decoder =
                    realm.toObject(decoders.constructor().construct(call.arguments(), decoders.constructor()));
            JsObject more = realm.newObject().put("stream", JsBoolean.TRUE);
            UnaryOperator<Value> convert = chunk -> {
                if (chunk.isUndefined()) {
                    throw WebErrors.invalidArgument(realm, "chunk", "of type string", chunk);
                }
                return decode(decoder, chunk, more);
            };
            return create(call, decoder, convert, () -> decode(decoder));
        }

        private Value decode(JsObject decoder, Value... arguments) {
            try {
                Value text = decoder.invoke("decode", arguments);
                if (text instanceof Unknown) {
                    realm.run.guess(Phrase.of("webstream.guess-chunks"));
                    return text;
                }
                return text.isTruthy() ? text : Undefined.VALUE;
            } catch (Thrown thrown) {
                throw realm.run.runtime.isNode() ? thrown : Thrown.typeError(Marks.unknown("the browser's message"));
            }
        }
    }
}
