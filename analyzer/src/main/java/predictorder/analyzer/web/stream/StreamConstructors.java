package predictorder.analyzer.web.stream;

import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/** The stream classes by their global names. */
public final class StreamConstructors {
    private StreamConstructors() {}

    public static Value create(Realm realm, String name) {
        NativeClass type = switch (name) {
            case "ReadableStream" -> ReadableStreamClass.of(realm);
            case "ReadableStreamDefaultReader" -> StreamReaderClass.of(realm);
            case "ReadableStreamDefaultController" -> ReadableStreamClass.controllers(realm);
            case "WritableStream" -> WritableStreamClass.of(realm);
            case "WritableStreamDefaultWriter" -> StreamWriterClass.of(realm);
            case "WritableStreamDefaultController" -> WritableStreamClass.controllers(realm);
            case "TransformStream" -> TransformStreamClass.of(realm);
            case "TransformStreamDefaultController" -> TransformStreamClass.controllers(realm);
            case "CountQueuingStrategy" -> new QueuingStrategyClass(realm, name, false);
            case "ByteLengthQueuingStrategy" -> new QueuingStrategyClass(realm, name, true);
            case "ReadableStreamBYOBReader" -> new ByteStreamClass(realm, name, 1, "read releaseLock closed cancel");
            case "ReadableStreamBYOBRequest" -> new ByteStreamClass(realm, name, 0, "view respond respondWithNewView");
            case "ReadableByteStreamController" ->
                new ByteStreamClass(realm, name, 0, "byobRequest desiredSize close enqueue error");
            default -> throw new IllegalArgumentException(name);
        };
        return type.constructor();
    }
}
