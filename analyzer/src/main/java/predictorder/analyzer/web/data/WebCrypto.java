package predictorder.analyzer.web.data;

import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Unknown;

/** The global {@code crypto}. */
public final class WebCrypto extends Namespace {
    public WebCrypto(Realm realm) {
        super(realm);
    }

    @Override
    protected void defineMembers(Members members) {
        members.method("randomUUID", 0, call -> Unknown.of(realm, Unknown.Type.STRING, "random UUID"));
        members.unmodelled("crypto.", "getRandomValues subtle");
        members.toStringTag("Crypto");
    }
}
