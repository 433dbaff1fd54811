package predictorder.analyzer.web.fetch;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Capability;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.JsError;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.data.Bytes;
import predictorder.analyzer.web.event.AbortSignal;
import predictorder.analyzer.web.host.WebHost;
import predictorder.analyzer.web.idl.Pairs;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.url.Url;

/**
 * One call of {@code fetch}. A host whose program has a server for it takes it over in {@link WebHost#serve}, and then
 * calls {@link #respond}, {@link #receive} and {@link #finish}, or else {@link #fail}.
 */
public final class Exchange {
    static final String LABEL = "web.label-reply";
    private static final int MOST_REDIRECTS = 20;

    private final Realm realm;
    private final HttpMessage request;
    private final AbortSignal signal;
    private final Capability result;
    private @Nullable Body reply;
    private String address;
    private int redirects;

    /** A redirect has turned the request into a GET without a body. */
    private boolean madeGet;

    private boolean over;

    private Exchange(Realm realm, HttpMessage request, Capability result) {
        this.realm = realm;
        this.request = request;
        this.signal = (AbortSignal) request.attribute("signal");
        this.address = request.attribute("url").toText().split("#", 2)[0];
        this.result = result;
    }

    /** The global {@code fetch}. */
    public static Value fetchFunction(Realm realm) {
        return new Members(realm, realm.global)
                .queueing()
                .isolated()
                .function("fetch", 1, call -> fetch(realm, call.argument(0), call.argument(1)));
    }

    /** Node wraps the result in further promises, each of which costs a microtask. */
    private static Value fetch(Realm realm, Value input, Value options) {
        // A request or a signal can be shared with other calls.
        if (input instanceof HttpMessage || (options instanceof JsObject given && given.has(JsString.of("signal")))) {
            realm.run.touchHost();
        }
        JsPromise promise = new JsPromise(realm);
        Capability result = Capability.of(realm, promise);
        try {
            RequestClass requests = RequestClass.of(realm);
            new Exchange(realm, requests.create(requests.prototype(), input, options), result).start();
        } catch (Thrown thrown) {
            result.reject(thrown.value(realm));
        }
        int wrappers = !realm.run.runtime.isNode() ? 0 : realm.has(WebChange.FASTER_FETCH) ? 1 : 2;
        for (int i = 0; i < wrappers; i++) {
            JsPromise outer = new JsPromise(realm);
            promise.whenSettled("web.label-fetch-wrapper", outer::resolve, outer::reject);
            promise = outer;
        }
        return promise;
    }

    private void start() {
        if (signal.isAborted()) {
            throw new Thrown(signal.reason());
        }
        if (address.startsWith("data:") || address.startsWith("blob:") || address.startsWith("file:")) {
            throw Stop.unsupported("fetch('" + address.substring(0, address.indexOf(':') + 1) + "…')");
        }
        signal.onAbort(() -> end(signal.reason()));
        send();
    }

    private void send() {
        WebHost host = WebHost.of(realm);
        if (host instanceof LocalServers servers && servers.serve(this)) {
            realm.run.endReduction();
        } else {
            host.awaitNetwork(Job.of(realm.run, LABEL, this::hearFromOutside));
        }
    }

    private void hearFromOutside() {
        if (over) {
            return;
        }
        if (!Network.of(realm).reaches(address)) {
            fail(Unknown.of(realm, UnknownType.OBJECT, "cause of the network error"));
            return;
        }
        String name = Network.nameOf(address);
        reply = new Body(realm, Body.Origin.NETWORK, Bytes.unknown("reply from '" + name + "'"));
        result.resolve(ResponseClass.of(realm).reply(address, Headers.ofUnknownReply(realm, name), reply));
    }

    /** Null if the start of the address is unknown. */
    public @Nullable Url url() {
        return Url.parse(address, null, realm.run.runtime);
    }

    public String method() {
        return madeGet ? "GET" : request.attribute("method").toText();
    }

    /** The request's headers: those that the program gave, and the content type that its body implies. */
    public List<Pairs.Pair> headers() {
        return request.headers.inOrder().stream()
                .filter(header -> !madeGet || !header.name().startsWith("content-"))
                .toList();
    }

    /** The request's body; null if it has none. */
    public @Nullable Bytes body() {
        return madeGet || request.body.origin == Body.Origin.NONE ? null : request.body.bytes();
    }

    /** Runs the action if the program aborts the request. */
    public void onAbort(Runnable action) {
        signal.onAbort(action);
    }

    /** False if the program asked to see redirects itself. */
    public boolean handlesRedirects() {
        return !request.attribute("redirect").toText().equals("manual");
    }

    /** https://fetch.spec.whatwg.org/#http-redirect-fetch, within one origin. */
    public void redirect(int status, String location) {
        Url from = url();
        Url to = Url.parse(location, from, realm.run.runtime);
        if (from == null || to == null || !to.hostAndPort().equals(from.hostAndPort())) {
            throw Stop.unsupported(Phrase.of("io.fetch-rewrites"));
        }
        boolean refused = request.attribute("redirect").toText().equals("error");
        if (refused || ++redirects > MOST_REDIRECTS) {
            fail(WebErrors.worded(realm, Intrinsic.ERROR, refused ? "unexpected redirect" : "redirect count exceeded"));
        } else if (!over) {
            madeGet |= status == 303 ? !method().equals("HEAD") : status < 303 && method().equals("POST");
            address = to.href().split("#", 2)[0];
            send();
        }
    }

    /** The head of the response has arrived. */
    public void respond(int status, String statusText, List<Pairs.Pair> headerList) {
        if (!over) {
            Headers headers = Headers.from(realm, Undefined.VALUE);
            headerList.forEach(header -> headers.append(realm.text(header.name()), header.value()));
            reply = new Body(realm, Body.Origin.LOCAL_SERVER, Bytes.EMPTY);
            result.resolve(
                    ResponseClass.withStatus(ResponseClass.of(realm).reply(address, headers, reply), status, statusText)
                            .with("redirected", JsBoolean.of(redirects > 0)));
        }
    }

    public void receive(Bytes chunk) {
        if (reply != null && !over) {
            reply.append(chunk);
        }
    }

    public void finish() {
        if (reply != null && !over) {
            reply.finish();
        }
    }

    /** The connection was refused or lost. Only Node tells the program the cause. */
    public void fail(Value cause) {
        String node = reply == null ? "fetch failed" : "terminated";
        String message =
                WebErrors.pick(realm, node, "Failed to fetch", "NetworkError when attempting to fetch resource.");
        JsError error = WebErrors.worded(realm, Intrinsic.TYPE_ERROR, message);
        if (realm.run.runtime.isNode()) {
            error.put(JsString.of("cause"), cause, Property.HIDDEN);
        }
        end(error);
    }

    private void end(Value reason) {
        if (over) {
            return;
        }
        over = true;
        if (reply == null) {
            result.reject(reason);
        } else {
            reply.fail(reason);
        }
    }
}
