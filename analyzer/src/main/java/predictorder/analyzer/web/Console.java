package predictorder.analyzer.web;

import predictorder.analyzer.report.Stream;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.inspect.Inspect;

/** https://console.spec.whatwg.org/ */
final class Console extends Namespace implements Native {
    private final WebHost host;

    Console(Realm realm, WebHost host) {
        super(realm);
        this.host = host;
    }

    @Override
    protected void defineMembers(Members members) {
        members.enumerable().methods(this, "log/0 info/0 debug/0 warn/0 error/0");
    }

    @Override
    public Value call(Call call) {
        boolean isError = call.name().equals("warn") || call.name().equals("error");
        host.print(isError ? Stream.STDERR : Stream.STDOUT, Inspect.format(realm, call.arguments()));
        return Undefined.VALUE;
    }
}
