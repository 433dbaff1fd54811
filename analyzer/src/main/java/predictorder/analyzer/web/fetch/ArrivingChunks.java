package predictorder.analyzer.web.fetch;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.data.BodyReading;
import predictorder.analyzer.web.data.Bytes;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.stream.ChunkSource;
import predictorder.analyzer.web.stream.ReadableStream;
import predictorder.analyzer.web.stream.StreamSteps;

/** The source of the stream of a reply's body. How the network splits the bytes into chunks is a guess. */
final class ArrivingChunks implements ChunkSource {
    private final Realm realm;
    private final Body body;
    private int sent;
    private boolean isAsked;

    private ArrivingChunks(Realm realm, Body body) {
        this.realm = realm;
        this.body = body;
    }

    static ReadableStream stream(Realm realm, Body body) {
        ArrivingChunks source = new ArrivingChunks(realm, body);
        ReadableStream stream = ReadableStream.ofBytes(realm, source);
        body.watch(() -> source.deliver(stream));
        stream.start();
        source.deliver(stream);
        return stream;
    }

    @Override
    public @Nullable JsPromise pull(ReadableStream stream) {
        realm.run.guess(Phrase.of("webstream.guess-chunks"));
        Job arrival = Job.of(realm.run, BodyReading.LABEL, () -> {
            isAsked = true;
            deliver(stream);
        });
        if (body.origin == Body.Origin.NETWORK) {
            WebHost.of(realm).awaitNetwork(arrival);
        } else {
            WebHost.of(realm).awaitBody(arrival);
        }
        return null;
    }

    private void deliver(ReadableStream stream) {
        Value failure = body.failure();
        String arrived = body.bytes().raw();
        if (failure != null) {
            stream.fail(failure);
        } else if (isAsked && arrived.length() > sent) {
            Bytes chunk = new Bytes(arrived.substring(sent));
            sent = arrived.length();
            isAsked = false;
            stream.enqueue(chunk.toBinary(realm, true));
            stream.pulled();
        } else if (isAsked && (body.isComplete() || body.origin == Body.Origin.NETWORK)) {
            stream.requestClose();
        }
    }

    @Override
    public JsPromise cancel(Value reason) {
        if (body.origin == Body.Origin.LOCAL_SERVER && !body.isComplete()) {
            throw Stop.unsupported("Response.body.cancel");
        }
        StreamSteps.of(realm).guessPace("Response.body.cancel");
        return StreamSteps.of(realm).resolved();
    }
}
