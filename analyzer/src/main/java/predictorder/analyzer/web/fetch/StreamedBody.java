package predictorder.analyzer.web.fetch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import predictorder.analyzer.builtins.binary.ElementType;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Blob;
import predictorder.analyzer.web.data.BodyReading;
import predictorder.analyzer.web.data.Bytes;
import predictorder.analyzer.web.idl.DomException;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.StreamReader;
import predictorder.analyzer.web.stream.StreamSteps;

/** Reads a stream that the program gave as a body to its end, for a method such as {@code text()}. */
final class StreamedBody {
    private final Realm realm;
    private final StreamReader reader;
    private final List<Bytes> parts = new ArrayList<>();
    private final Function<Bytes, Value> convert;
    private final boolean isFirefox;
    private final JsPromise result;

    private StreamedBody(Realm realm, ReadableStream stream, Function<Bytes, Value> convert) {
        this.realm = realm;
        this.reader = stream.lock("");
        this.convert = convert;
        this.isFirefox = realm.run.runtime.family() == JsRuntime.Family.FIREFOX;
        this.result = new JsPromise(realm);
    }

    static JsPromise read(Realm realm, ReadableStream stream, Function<Bytes, Value> convert) {
        StreamedBody body = new StreamedBody(realm, stream, convert);
        body.readOn();
        return body.result;
    }

    /** Firefox copies the chunks to another thread, which asks for each in a task. */
    private void readOn() {
        Runnable read = () -> reader.read().whenSettled(BodyReading.LABEL, this::take, this::fail);
        if (isFirefox) {
            realm.host.expectAnswer(Job.of(realm.run, BodyReading.LABEL, read));
        } else {
            read.run();
        }
    }

    private void take(Value step) {
        Value chunk = realm.get(step, "value");
        if (realm.get(step, "done").isTruthy()) {
            conclude(() -> convert.apply(Bytes.join(realm, parts)));
        } else if (chunk instanceof Unknown unknown) {
            realm.run.guess(Phrase.of("webstream.guess-chunks"));
            parts.add(Bytes.unknown(unknown.what()));
            readOn();
        } else if (chunk instanceof JsTypedArray array && array.type == ElementType.UINT8) {
            parts.add(Blob.bytesOf(realm, array));
            readOn();
        } else {
            if (isFirefox) {
                StreamSteps.of(realm).guessPace("Response.body");
            }
            String unknown = Marks.unknown("the browser's message");
            conclude(() -> {
                throw WebErrors.thrown(realm, Intrinsic.TYPE_ERROR, "Received non-Uint8Array chunk", unknown, unknown);
            });
        }
    }

    /** Only Node passes the stream's own error on. */
    private void fail(Value error) {
        conclude(() -> {
            if (realm.run.runtime.isNode()) {
                throw new Thrown(error);
            }
            String message = Marks.unknown("the browser's message");
            throw isFirefox ? DomException.thrown(realm, "AbortError", message) : Thrown.typeError(message);
        });
    }

    private void conclude(Supplier<Value> outcome) {
        BodyReading reading = new BodyReading(realm, outcome, result);
        if (isFirefox) {
            realm.host.expectAnswer(Job.of(realm.run, BodyReading.LABEL, reading::settle));
        } else {
            reading.fromMemory(realm.has(WebChange.FASTER_BODY_READ) ? 0 : 4);
        }
    }
}
