package predictorder.analyzer.node.io;

import static predictorder.analyzer.run.state.NotCompared.Ground.CACHE;

import java.util.function.Consumer;
import predictorder.analyzer.node.buffer.Buffers;
import predictorder.analyzer.node.events.EventEmitter;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.VersionChange;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Value;

/** The hub of one realm's I/O models: through it they reach the loop, events and buffers. */
public final class Io {
    public final Realm realm;
    public final NodeLoop loop;

    // These helpers hold no state of their own, so comparing two runs need not visit them.
    @NotCompared(CACHE)
    public final transient IoJobs jobs;

    @NotCompared(CACHE)
    public final transient Emitters events;

    @NotCompared(CACHE)
    public final transient Callbacks callbacks;

    @NotCompared(CACHE)
    public final transient Chunks chunks;

    @NotCompared(CACHE)
    public final transient ModelGaps gaps;

    private Io(Realm realm) {
        this.realm = realm;
        this.loop = (NodeLoop) realm.host;
        this.jobs = new IoJobs(realm.run, loop);
        this.events = new Emitters(EventEmitter.of(realm));
        this.callbacks = new Callbacks(realm);
        this.chunks = new Chunks(realm);
        this.gaps = new ModelGaps(realm);
    }

    public static Io of(Realm realm) {
        return realm.part(Io.class, Io::new);
    }

    public boolean has(VersionChange change) {
        return realm.has(change);
    }

    public Buffers buffers() {
        return Buffers.of(realm);
    }

    public JsObject module(String name) {
        return realm.toObject(NodeServices.of(realm).coreModule(name));
    }

    /** Lets the time pass that loading a heavy module takes. */
    public void warmUp() {
        realm.run.clock.allow(Clock.WARM_UP);
    }

    /** The receiver of a call, as an object. */
    public JsObject self(Call call) {
        return realm.toObject(call.self());
    }

    /** JavaScript's {@code try} and {@code catch}, for native code. */
    public void attempt(Runnable work, Consumer<Value> failed) {
        try {
            work.run();
        } catch (Thrown thrown) {
            failed.accept(thrown.value(realm));
        }
    }
}
