package predictorder.analyzer.node.net;

import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.io.Settings;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.support.NodeErrors;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsPromise;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeFunction;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** https://nodejs.org/api/dns.html#dnslookuphostname-options-callback, in its callback or its promise form. */
public final class DnsModule extends CoreModule {
    private final Io io;
    private final boolean promised;

    public DnsModule(Realm realm, String name) {
        super(realm, name);
        this.io = Io.of(realm);
        this.promised = name.endsWith("promises");
        io.warmUp();
    }

    @Override
    protected void defineExports(Members exports) {
        if (promised) {
            exports.queueing().method("lookup", 2, this::lookUpPromised);
            return;
        }
        NativeFunction lookup = exports.queueing().function("", 0, call -> {
            Value callback = NodeErrors.requireCallback(realm, call.argument(Math.max(1, call.count() - 1)));
            lookUp(call, ResultSink.of(callback));
            return Undefined.VALUE;
        });
        io.callbacks.promisifyAs(lookup, this::lookUpPromised);
        exports.value("lookup", lookup);
        exports.lazy("promises", () -> io.module("dns/promises"));
    }

    private String host(Call call) {
        if (new Settings(call.argument(1)).flag("all", false)) {
            throw Stop.unsupported("dns.lookup(…, { all })");
        }
        return NodeErrors.requireString(realm, "hostname", call.argument(0));
    }

    /** The address is unknown, except that localhost is 127.0.0.1 if the program asks for IPv4. */
    private void lookUp(Call call, ResultSink sink) {
        String host = host(call);
        Value family = call.argument(1) instanceof JsObject options ? options.get("family") : call.argument(1);
        if (host.equals("localhost") && family instanceof JsNumber number && number.value == 4) {
            ResultSink loopback = ResultSink.of(any -> sink.succeed(JsString.of("127.0.0.1"), family), sink::fail);
            NetworkMap.of(io).lookUp(host, loopback);
        } else {
            NetworkMap.of(io).lookUp(host, sink);
        }
    }

    private Value lookUpPromised(Call call) {
        String host = host(call);
        JsPromise promise = new JsPromise(realm);
        ResultSink sink = new ResultSink() {
            @Override
            public void succeed(Value... results) {
                promise.resolve(realm.newObject().put("address", results[0]).put("family", results[1]));
            }

            @Override
            public void fail(Value error) {
                promise.reject(error);
            }
        };
        if (promised && Address.family(host) != 0) {
            sink.succeed(JsString.of(host), JsNumber.of(Address.family(host)));
        } else {
            lookUp(call, sink);
        }
        return promise;
    }
}
