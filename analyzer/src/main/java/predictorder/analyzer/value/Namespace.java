package predictorder.analyzer.value;

import org.jspecify.annotations.Nullable;

/** A plain object, such as {@code Math} or a core module, whose members are defined when it is first looked into. */
public abstract class Namespace extends JsObject {
    protected final Realm realm;

    protected Namespace(Realm realm) {
        this(realm, realm.prototype(Intrinsic.OBJECT));
    }

    protected Namespace(Realm realm, @Nullable JsObject prototype) {
        super(prototype);
        this.realm = realm;
        deferInstall();
    }

    protected abstract void defineMembers(Members members);

    @Override
    protected final void install() {
        defineMembers(new Members(realm, this));
    }
}
