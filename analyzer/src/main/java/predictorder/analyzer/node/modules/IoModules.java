package predictorder.analyzer.node.modules;

import predictorder.analyzer.node.crypto.CryptoModule;
import predictorder.analyzer.node.fs.FsModule;
import predictorder.analyzer.node.fs.FsPromises;
import predictorder.analyzer.node.http.HttpModule;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.net.DnsModule;
import predictorder.analyzer.node.net.NetModule;
import predictorder.analyzer.node.stream.StreamConsumers;
import predictorder.analyzer.node.stream.StreamPromises;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.node.stream.WebStreamModule;
import predictorder.analyzer.node.support.ApiCatalog;
import predictorder.analyzer.node.support.CoreModule;
import predictorder.analyzer.node.zlib.ZlibModule;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;

/** The core modules for streams, files, the network and the thread pool. */
final class IoModules {
    private IoModules() {}

    /** A name that is none of them gives a stand-in, which stops the run when it is used. */
    static Value create(Realm realm, String name) {
        return switch (name) {
            case "fs" -> new FsModule(realm);
            case "fs/promises" -> new FsPromises(realm);
            case "stream" -> Streams.of(Io.of(realm)).base.constructor();
            case "stream/promises" -> new StreamPromises(realm);
            case "stream/consumers" -> new StreamConsumers(realm);
            case "stream/web" -> new WebStreamModule(realm);
            case "crypto" -> new CryptoModule(realm);
            case "zlib" -> new ZlibModule(realm);
            case "dns", "dns/promises" -> new DnsModule(realm, name);
            case "net" -> new NetModule(realm);
            case "http", "https" -> new HttpModule(realm, name);
            default -> ApiCatalog.covers(name) ? listedOnly(realm, name) : Unmodelled.object(realm, name);
        };
    }

    /** A module whose exports may be listed and copied, as compiled imports do, though none has a model. */
    private static Value listedOnly(Realm realm, String name) {
        return new CoreModule(realm, name) {
            @Override
            protected void defineExports(Members exports) {}
        };
    }
}
