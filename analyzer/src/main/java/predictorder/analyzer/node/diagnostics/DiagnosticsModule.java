package predictorder.analyzer.node.diagnostics;

import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.value.JsBoolean;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;

/** https://nodejs.org/api/diagnostics_channel.html */
public final class DiagnosticsModule extends CoreModule {
    private final ChannelClass channels;

    public DiagnosticsModule(Realm realm) {
        super(realm, "diagnostics_channel");
        this.channels = new ChannelClass(realm);
    }

    @Override
    protected void defineExports(Members exports) {
        TracingChannelClass tracing = new TracingChannelClass(realm, channels);
        exports.method("channel", 1, call -> channels.named(call.argument(0)));
        exports.method("hasSubscribers", 1, call -> JsBoolean.of(channels.hasSubscribers(call.argument(0))));
        exports.procedure(
                "subscribe", 2, call -> channels.named(call.argument(0)).subscribe(call.argument(1)));
        exports.method("tracingChannel", 1, call -> tracing.create(call.argument(0)));
        exports.method(
                "unsubscribe",
                2,
                call -> JsBoolean.of(channels.named(call.argument(0)).unsubscribe(call.argument(1))));
        exports.value("Channel", channels.constructor());
    }
}
