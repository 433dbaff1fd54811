package predictorder.analyzer.node.buffer;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.builtins.binary.ElementType;
import predictorder.analyzer.builtins.binary.JsArrayBuffer;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.builtins.binary.Span;
import predictorder.analyzer.builtins.support.Arguments;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.Deprecations;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.BinaryOperator;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.ValueNeeded;
import predictorder.analyzer.value.operator.Operators;
import predictorder.analyzer.value.unknown.Chance;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;

/** The Buffer class, and what other modules need to make and read its instances. */
public final class Buffers extends NativeClass {
    /** No release of Node takes a Buffer of this size or more from its pool. */
    private static final int HALF_OF_LARGEST_POOL = 32_768;

    private Buffers(Realm realm) {
        super(realm, "Buffer", 3, realm.intrinsic(Intrinsic.UINT8_ARRAY));
    }

    public static Buffers of(Realm realm) {
        return realm.part(Buffers.class, Buffers::new);
    }

    /** As {@link #unpooled}, for bytes that Node may keep in its pool. */
    public JsTypedArray wrap(byte[] bytes) {
        return markPooled(unpooled(bytes));
    }

    JsTypedArray markPooled(JsTypedArray buffer) {
        if (buffer.size() > 0 && buffer.size() < HALF_OF_LARGEST_POOL) {
            buffer.span.buffer().standForPool(realm);
        }
        return buffer;
    }

    /** A Buffer that takes over the array, without a copy. */
    public JsTypedArray unpooled(byte[] bytes) {
        realm.run.budget.allocate(96L + bytes.length);
        return JsTypedArray.ofBytes(realm, prototype(), ElementType.UINT8, bytes);
    }

    /** A Buffer that shares the bytes. */
    JsTypedArray view(JsArrayBuffer bytes, int start, int length) {
        realm.run.budget.allocateObject(96);
        return new JsTypedArray(prototype(), ElementType.UINT8, new Span(bytes, start, length));
    }

    /** The UTF-8 form of a text that may have unknown parts. */
    public JsObject unknown(String markedText) {
        return (JsObject) from(realm.text(markedText), Encoding.UTF8);
    }

    public JsObject unknown(String what, int length) {
        return new UnknownBuffer(realm, prototype(), unknownText(what), JsNumber.of(length));
    }

    public JsObject random(int length) {
        Unknown text = (Unknown) Chance.withBits(unknownText("random bytes"), 8.0 * length);
        return new UnknownBuffer(realm, prototype(), text, JsNumber.of(length));
    }

    private Unknown unknownText(String what) {
        return (Unknown) Unknown.of(realm, UnknownType.STRING, what);
    }

    /** The bytes that a string stands for. */
    public Value from(Value string, Encoding encoding) {
        String text = string.toText();
        if (!Marks.hasUnknown(text)) {
            realm.run.budget.allocate(3L * text.length());
            return wrap(encoding.encode(text));
        }
        Unknown whole = string instanceof Unknown given && given.type() == UnknownType.STRING
                ? given
                : (Unknown) realm.text(text);
        Unknown contents = encoding == Encoding.UTF8 ? whole : unknownText("decoded " + whole.what());
        Value size = Unknown.integer(realm, "length of " + contents.what(), 0, Integer.MAX_VALUE);
        return new UnknownBuffer(realm, prototype(), contents, size);
    }

    /** The text of a Buffer or of any other view of bytes. */
    public Value decode(Value buffer, Encoding encoding) {
        if (buffer instanceof UnknownBuffer unknown) {
            Supplier<Value> decoded = () -> Chance.withBits(
                    encoding == Encoding.HEX && unknown.size instanceof JsNumber size && size.value > 0
                            ? Unknown.ofLength(realm, unknown.text.what(), 2 * (long) size.value)
                            : unknownText(unknown.text.what()),
                    Chance.bitsOf(unknown.text));
            return encoding == Encoding.UTF8 ? unknown.text : Unknown.derive(realm, encoding, decoded, unknown.text);
        }
        byte[] bytes = requireBytes("buffer", buffer);
        realm.run.budget.allocate(2L * bytes.length);
        return JsString.of(encoding.decode(bytes));
    }

    /** A copy of the bytes of a Buffer, typed array or DataView. Null for anything else, and for unknown contents. */
    public byte @Nullable [] bytesOf(Value value) {
        return value instanceof JsArrayBuffer ? null : Bytes.copyOfBinary(realm, value);
    }

    byte[] requireBytes(String name, Value value) {
        return Objects.requireNonNull(bytesOf(requireKnown(name, value)));
    }

    JsTypedArray requireKnown(String name, Value value) {
        if (value instanceof UnknownBuffer unknown) {
            throw new ValueNeeded(unknown.text);
        }
        if (Arguments.known(value) instanceof JsTypedArray array) {
            return array;
        }
        throw NodeErrors.invalidArgType(realm, name, "an instance of Buffer or Uint8Array", value);
    }

    /** Whether it is a view of bytes, known or not. */
    public static boolean holdsBytes(Value value) {
        return value instanceof JsTypedArray || value instanceof UnknownBuffer;
    }

    public Value lengthOf(Value buffer) {
        return buffer instanceof UnknownBuffer unknown
                ? unknown.size
                : JsNumber.of(requireKnown("buffer", buffer).span.byteLength());
    }

    public boolean isBuffer(Value value) {
        return holdsBytes(value) && Operators.ordinaryHasInstance(constructor(), value);
    }

    public Value concat(List<? extends Value> parts) {
        if (parts.size() == 1 && parts.get(0) instanceof UnknownBuffer only) {
            return new UnknownBuffer(realm, prototype(), only.text, only.size);
        }
        if (parts.stream().anyMatch(UnknownBuffer.class::isInstance)) {
            StringBuilder text = new StringBuilder();
            Value size = JsNumber.of(0);
            for (Value part : parts) {
                String piece = decode(part, Encoding.UTF8).toText();
                realm.run.budget.allocate(piece.length());
                text.append(piece);
                size = Operators.apply(realm, BinaryOperator.ADD, size, lengthOf(part));
            }
            return new UnknownBuffer(realm, prototype(), (Unknown) realm.text(text.toString()), size);
        }
        long total = 0;
        for (int i = 0; i < parts.size(); i++) {
            total += requireKnown("list[" + i + "]", parts.get(i)).span.byteLength();
        }
        ByteBuffer joined = ByteBuffer.wrap(JsArrayBuffer.allocate(realm, total));
        for (Value part : parts) {
            joined.put(requireBytes("list", part));
        }
        return wrap(joined.array());
    }

    /** The typed array methods that make a new array of the same class come here too. */
    @Override
    protected Value construct(Call call) {
        Deprecations.warnOutsidePackages(
                realm,
                "DEP0005",
                "Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(),"
                        + " Buffer.allocUnsafe(), or Buffer.from() methods instead.");
        BufferStatics statics = new BufferStatics(realm, this);
        return call.argument(0) instanceof JsNumber ? statics.allocate(call.argument(0)) : statics.from(call);
    }

    @Override
    protected Value callWithoutNew(Call call) {
        return construct(call);
    }

    @Override
    protected void defineStatics(Members members) {
        new BufferStatics(realm, this).define(members.enumerable());
        members.accessor(
                JsSymbol.SPECIES,
                call -> realm.part(FastBuffer.class, FastBuffer::new).constructor(),
                null);
    }

    /** What {@code map} and its like make a Buffer with. Unlike {@code Buffer}, it is not deprecated. */
    private static final class FastBuffer extends NativeClass {
        FastBuffer(Realm realm) {
            super(realm, "FastBuffer", 0, realm.intrinsic(Intrinsic.UINT8_ARRAY));
        }

        @Override
        protected Value construct(Call call) {
            JsObject bytes = realm.intrinsic(Intrinsic.UINT8_ARRAY).constructor();
            return bytes.construct(call.arguments(), Buffers.of(realm).constructor());
        }

        @Override
        protected void defineStatics(Members members) {
            members.constant("prototype", Buffers.of(realm).prototype());
        }
    }

    @Override
    protected void definePrototype(Members members) {
        Members methods = members.enumerable();
        new BufferMethods(realm, this).define(methods);
        new BufferNumbers(realm, this).define(methods);
        ApiCatalog.of("Buffer.prototype").complete(realm, methods, "Buffer.prototype.");
    }
}
