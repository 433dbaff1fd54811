package predictorder.analyzer.builtins.support;

import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;

/** A global that is a plain object of functions, such as Math. */
public abstract class BuiltinNamespace extends Namespace {
    private final String name;

    protected BuiltinNamespace(Realm realm, String name) {
        super(realm);
        this.name = name;
    }

    protected abstract void members(Members members);

    @Override
    protected final void defineMembers(Members members) {
        members(members.isolated());
        members.toStringTag(name);
        Releases.hideNewer(this, realm, name, "");
    }
}
