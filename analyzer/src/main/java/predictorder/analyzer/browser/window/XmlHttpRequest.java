package predictorder.analyzer.browser.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.DomErrors;
import predictorder.analyzer.browser.dom.UiEvents;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.EventTarget;
import predictorder.analyzer.web.event.EventTargetClass;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.fetch.Network;
import predictorder.analyzer.web.idl.WebClass;

/** https://xhr.spec.whatwg.org/. The reply is unknown, succeeds in the textbook run, and arrives in one piece. */
public final class XmlHttpRequest extends EventTarget {
    private static final List<String> STATES = List.of("UNSENT", "OPENED", "HEADERS_RECEIVED", "LOADING", "DONE");
    private static final int OPENED = 1;
    private static final int HEADERS_RECEIVED = 2;
    private static final int LOADING = 3;
    private static final int DONE = 4;

    private final BrowserLoop loop;
    private final TaskSource network;
    private final Map<String, Value> settings = new LinkedHashMap<>();
    private int state;
    private String url = "";
    private boolean synchronous;
    private int status;
    private @Nullable Value text;
    private @Nullable Value response;

    /** The next step of the request that is under way. */
    private @Nullable Job step;

    private @Nullable Runnable cancelTimeout;

    private XmlHttpRequest(BrowserLoop loop, JsObject prototype) {
        super(loop.realm(), prototype);
        this.loop = loop;
        this.network = new TaskSource(loop, TaskKind.NETWORK);
        settings.put("responseType", JsString.EMPTY);
        settings.put("timeout", JsNumber.of(0));
        settings.put("withCredentials", JsBoolean.FALSE);
    }

    private void open(Call call) {
        stop();
        url = Marks.shown(call.argument(1).toText());
        synchronous = call.count() > 2 && !call.argument(2).isTruthy();
        status = 0;
        text = null;
        response = null;
        if (state != OPENED) {
            enter(OPENED);
        }
    }

    private void send() {
        requireUnsent();
        if (synchronous) {
            sendAndWait();
            return;
        }
        await("browser.label-xhr-headers", this::receiveHeaders);
        Value timeout = Objects.requireNonNull(settings.get("timeout"));
        if (timeout.isTruthy()) {
            cancelTimeout =
                    loop.timers.startOwn(Job.of(realm.run, "browser.label-xhr-timeout", () -> end("timeout")), timeout);
        }
        progress("loadstart");
    }

    private void requireUnsent() {
        if (state != OPENED || step != null) {
            throw DomErrors.named(realm, "InvalidStateError");
        }
    }

    private void sendAndWait() {
        realm.run.clock.allow(Clock.UNBOUNDED);
        status = askServer();
        if (status == 0) {
            state = DONE;
            throw DomErrors.named(realm, "NetworkError");
        }
        end("load");
    }

    /** The status of the reply, or 0 for a network error. */
    private int askServer() {
        Network servers = Network.of(realm);
        return !servers.reaches(url) ? 0 : servers.has(url) ? 200 : 404;
    }

    private void await(String label, Runnable work) {
        step = Job.of(realm.run, label, work);
        network.queue(step, "browser.network-queued");
    }

    // Each step queues the next before its events, so that a listener which aborts the request cancels that.
    private void receiveHeaders() {
        status = askServer();
        if (status == 0) {
            end("error");
            return;
        }
        await("browser.label-xhr-body", this::receiveBody);
        enter(HEADERS_RECEIVED);
    }

    private void receiveBody() {
        await("browser.label-xhr-end", () -> end("load"));
        enter(LOADING);
        if (state == LOADING) {
            progress("progress");
        }
    }

    private void end(String outcome) {
        stop();
        status = outcome.equals("load") ? status : 0;
        enter(DONE);
        progress(outcome);
        progress("loadend");
    }

    private void abort() {
        if (step != null) {
            end("abort");
        }
        if (state == DONE) {
            state = 0;
            status = 0;
        }
    }

    private void stop() {
        if (step != null) {
            network.cancel(step);
        }
        if (cancelTimeout != null) {
            cancelTimeout.run();
        }
        step = null;
        cancelTimeout = null;
    }

    private void enter(int next) {
        state = next;
        fire("readystatechange");
    }

    private void progress(String type) {
        WebEvent event = UiEvents.of(realm).create("ProgressEvent", type);
        if (status != 0 && !listeners(type).isEmpty()) {
            Value size = Unknown.integer(realm, "size of " + url, 1, Integer.MAX_VALUE);
            event.with("loaded", size).with("total", size).with("lengthComputable", JsBoolean.TRUE);
        }
        dispatch(event);
    }

    private Value text() {
        if (status == 0 || state < LOADING) {
            return JsString.EMPTY;
        }
        text = text != null ? text : Unknown.of(realm, UnknownType.STRING, "reply from " + url);
        return text;
    }

    private Value response() {
        String type = Objects.requireNonNull(settings.get("responseType")).toStr();
        if (type.isEmpty() || type.equals("text")) {
            return text();
        }
        if (status == 0 || state < DONE) {
            return Null.VALUE;
        }
        response = response != null ? response : Unknown.of(realm, UnknownType.OBJECT, "reply from " + url);
        return response;
    }

    private Value unknownText(String what) {
        return status == 0 ? JsString.EMPTY : Unknown.of(realm, UnknownType.STRING, what + " of " + url);
    }

    /** The class that programs see. */
    static final class Type extends WebClass {
        private final BrowserLoop loop;

        Type(BrowserLoop loop) {
            super(loop.realm(), "XMLHttpRequest", 0, EventTargetClass.of(loop.realm()));
            this.loop = loop;
        }

        @Override
        protected Value construct(Call call) {
            return new XmlHttpRequest(loop, call.prototypeOr(prototype()));
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<XmlHttpRequest> requests = ReceiverMembers.of(members, XmlHttpRequest.class);
            requests.procedure("open", 2, (request, call) -> {
                require(call, "method", "url");
                request.open(call);
            });
            requests.procedure("send", 0, (request, call) -> request.send());
            requests.procedure("abort", 0, (request, call) -> request.abort());
            requests.procedure("setRequestHeader", 2, (request, call) -> request.requireUnsent());
            requests.procedure("overrideMimeType", 1, (request, call) -> require(call, "mime"));
            requests.method(
                    "getResponseHeader",
                    1,
                    (request, call) -> request.unknownText(call.argument(0).toText()));
            requests.method("getAllResponseHeaders", 0, (request, call) -> request.unknownText("headers"));
            requests.getter("readyState", request -> JsNumber.of(request.state));
            requests.getter("status", request -> JsNumber.of(request.status));
            requests.getter("statusText", request -> request.unknownText("status text"));
            requests.getter("response", XmlHttpRequest::response);
            requests.getter("responseText", XmlHttpRequest::text);
            requests.getter("responseURL", request -> request.unknownText("full address"));
            for (String name : List.of("responseType", "timeout", "withCredentials")) {
                requests.accessor(
                        name,
                        request -> Objects.requireNonNull(request.settings.get(name)),
                        (request, value) -> request.settings.put(name, value));
            }
            EventTargetClass.defineHandlers(
                    members,
                    "readystatechange",
                    "loadstart",
                    "progress",
                    "abort",
                    "error",
                    "load",
                    "timeout",
                    "loadend");
            members.unmodelled("XMLHttpRequest.", "upload responseXML");
            defineStatics(members);
        }

        @Override
        protected void defineStatics(Members members) {
            STATES.forEach(state -> members.constant(state, JsNumber.of(STATES.indexOf(state))));
        }
    }

    public static Value constructorIn(BrowserLoop loop) {
        return new Type(loop).constructor();
    }
}
