package predictorder.analyzer.browser.page;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.browser.window.GlobalTarget;
import predictorder.analyzer.builtins.StandardLibrary;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.loop.group.Lane;
import predictorder.analyzer.loop.group.Participant;
import predictorder.analyzer.loop.group.SideLoop;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.messaging.StructuredClone;
import predictorder.analyzer.web.url.LocalAddresses;
import predictorder.grammar.syntax.SourceFile;

/** A Worker object: https://html.spec.whatwg.org/multipage/workers.html#dedicated-workers-and-the-worker-interface */
final class WebWorker extends EventTarget {
    /** The milliseconds from the request for its script until that runs: at least, on the textbook run, and at most. */
    private static final int LEAST_START = 1;

    private static final int USUAL_START = 20;
    private static final int LONGEST_START = 250;

    private final GlobalTarget owner;
    private final SideLoop side;
    private final WorkerScope scope;
    private final Lane toWorker;
    private final Lane fromWorker;
    private boolean terminated;

    private WebWorker(Type type, JsObject prototype, WorkerScope.Entry entry) {
        super(type.loop.realm(), prototype);
        owner = type.owner;
        Participant parent = Participant.of(realm);
        side = parent.spawn("worker");
        BrowserLoop loop = side.create(() -> new BrowserLoop(realm.run, new StandardLibrary()));
        scope = new WorkerScope(loop, type.files, entry, this);
        loop.serve(scope);
        toWorker = parent.laneTo(side, Arrival.UNRANKED).heeded(Lane.Heed.FULL);
        fromWorker = side.laneTo(parent, Arrival.UNRANKED).heeded(Lane.Heed.FULL);
        // The script is fetched by way of its owner's loop, so a worker cannot start while that is busy.
        Runnable launch = () -> side.launch(LEAST_START, USUAL_START, LONGEST_START);
        if (realm.run.chooser.ignoresTime()) {
            launch.run();
        } else {
            new TaskSource(type.loop, TaskKind.MESSAGE)
                    .queue(Job.of(realm.run, "threads.label-load", launch), "threads.load-queued");
        }
    }

    /** The class for a window or a worker, whose own script is the base of relative addresses. */
    static Value constructorIn(BrowserLoop loop, GlobalTarget owner, PageFiles files, SourceFile base) {
        return new Type(loop, owner, files, base).constructor();
    }

    private void postIn(Call call) {
        WebEvent message = pack(call, "Worker", scope.realm());
        toWorker.send("threads.label-message", () -> scope.dispatch(message));
    }

    /** The worker's own {@code postMessage}. */
    void postOut(Call call) {
        WebEvent message = pack(call, "DedicatedWorkerGlobalScope", realm);
        fromWorker.send("threads.label-message", () -> dispatch(message));
    }

    private static WebEvent pack(Call call, String sender, Realm receiver) {
        if (call.count() == 0) {
            throw WebErrors.missingArguments(call, sender, "message");
        }
        StructuredClone clone = new StructuredClone(call.realm(), "'postMessage' on '" + sender + "'").into(receiver);
        return clone.messageOf(clone.copy(call.argument(0), call.argument(1)));
    }

    /** An exception that the worker has not dealt with goes to this object, and then to its owner. */
    void passOn(Value error, @Nullable Site at) {
        fromWorker.send("threads.label-error", () -> {
            if (dispatch(owner.errorEvent(error, at).with("error", Null.VALUE))) {
                owner.reportOfWorker(error, at);
            }
        });
    }

    void failToLoad() {
        fromWorker.send("threads.label-error", () -> fire("error"));
    }

    /** The messages that are on their way are lost. */
    private void terminate() {
        if (!terminated) {
            terminated = true;
            realm.run.log.note("threads.terminates");
            side.stop(fromWorker);
            fromWorker.close();
        }
    }

    @Override
    public String displayedAttributes() {
        return "onmessage onerror";
    }

    private static final class Type extends WebClass {
        final BrowserLoop loop;
        final GlobalTarget owner;
        final PageFiles files;
        final SourceFile base;

        Type(BrowserLoop loop, GlobalTarget owner, PageFiles files, SourceFile base) {
            super(loop.realm(), "Worker", 1, EventTargetClass.of(loop.realm()));
            this.loop = loop;
            this.owner = owner;
            this.files = files;
            this.base = base;
        }

        @Override
        protected Value construct(Call call) {
            require(call, "scriptURL");
            Value options = dictionary(call.argument(1));
            boolean isModule = textOption(options, "type", "classic").equals("module");
            WorkerScope.Entry entry =
                    new WorkerScope.Entry(find(call.argument(0)), isModule, textOption(options, "name", ""));
            return new WebWorker(this, call.prototypeOr(prototype()), entry);
        }

        /** Null if there is no such script. */
        private @Nullable SourceFile find(Value given) {
            String address = given instanceof LocalAddresses.NearModule near ? near.path : given.toText();
            String code = LocalAddresses.of(realm).textAt(address);
            if (Marks.hasUnknown(code == null ? address : code) || (code == null && Urls.isForeign(address))) {
                throw Stop.unsupported("new Worker(" + Marks.excerpt(address) + ")");
            }
            SourceFile file = code != null
                    ? files.sources.fileOfText("[worker blob]", code)
                    : files.read(given instanceof LocalAddresses.NearModule near ? near.module : base, address);
            if (file == null) {
                // A snippet often comes without its worker, so the failure is no fact about the program.
                realm.run.guess(Phrase.of("threads.guess-missing", address));
            }
            return file;
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<WebWorker> workers = ReceiverMembers.of(members, WebWorker.class);
            workers.queueing().isolated().procedure("postMessage", 1, WebWorker::postIn);
            workers.isolated().procedure("terminate", 0, (worker, call) -> worker.terminate());
            EventTargetClass.defineHandlers(members, "message", "messageerror", "error");
        }
    }
}
