package predictorder.analyzer.browser.catalog;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.ExoticObject;
import predictorder.analyzer.value.Intrinsic;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.JsSymbol;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Property;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;

/**
 * An interface whose members all come from its {@link ApiInterface}, each when it is first looked up. One body serves
 * them by name ("get x", "set x" or "x"), and stops the run at a name that it has no model for.
 */
public class ListedClass extends WebClass {
    private final ApiInterface listing;
    private final Native body;

    public ListedClass(Realm realm, ApiInterface listing, @Nullable NativeClass parent, Native body) {
        super(realm, listing.name(), 0, parent);
        this.listing = listing;
        this.body = body;
    }

    /** The x of a call named "get x", "set x" or "x". */
    public static String memberOf(Call call) {
        return call.name().substring(call.name().indexOf(' ') + 1);
    }

    /** What a body throws for a member that it does not know. */
    public static Stop unmodelled(Call call) {
        String owner = call.self() instanceof JsObject object ? object.constructorName() : "window";
        return Stop.unsupported(owner + "." + memberOf(call));
    }

    /** What a name means on one instance ahead of the members, as a form's controls do; null for nothing. */
    protected @Nullable Value namedProperty(Value instance, JsString name) {
        return null;
    }

    @Override
    protected JsObject createPrototype() {
        return new ListedPrototype(super.createPrototype().getPrototype());
    }

    @Override
    protected void defineMembers(Members members) {
        if (listing.has("length", realm.run.runtime) && listing.has("item", realm.run.runtime)) {
            members.target()
                    .put(JsSymbol.ITERATOR, realm.prototype(Intrinsic.ARRAY).get("values"), Property.HIDDEN);
        }
    }

    @Override
    protected void defineStatics(Members members) {
        for (String name : listing.names()) {
            ApiInterface.Member member = listing.member(name, realm.run.runtime);
            if (member != null && member.sign() == ':') {
                define(members.enumerable(), name, member);
            }
        }
    }

    private void define(Members members, String name, ApiInterface.Member member) {
        switch (member.sign()) {
            case '/' -> members.method(name, member.number(), this);
            case ':' -> members.constant(name, JsNumber.of(member.number()));
            default -> members.accessor(JsString.of(name), this, member.sign() == '=' ? this : null);
        }
    }

    @Override
    public final Value call(Call call) {
        ApiInterface.Member member = listing.member(call.name(), realm.run.runtime);
        if (member != null && call.count() < member.number()) {
            throw WebErrors.missingArguments(
                    call,
                    listing.name(),
                    Collections.nCopies(member.number(), "").toArray(new String[0]));
        }
        return body.call(call);
    }

    private final class ListedPrototype extends ExoticObject {
        ListedPrototype(@Nullable JsObject inherited) {
            super(inherited);
        }

        @Override
        protected void install() {
            installPrototype(this);
        }

        @Override
        public @Nullable Property getOwn(Key key) {
            Property made = super.getOwn(key);
            ApiInterface.Member member =
                    made == null && key instanceof JsString ? listing.member(key.toStr(), realm.run.runtime) : null;
            if (member == null) {
                return made;
            }
            ListedClass.this.define(new Members(realm, this).enumerable(), key.toStr(), member);
            return super.getOwn(key);
        }

        @Override
        public Value get(Key key, Value receiver) {
            Value named = key instanceof JsString name ? namedProperty(receiver, name) : null;
            return named != null ? named : super.get(key, receiver);
        }

        @Override
        public List<Key> ownKeys() {
            for (String name : listing.names()) {
                getOwn(JsString.of(name));
            }
            return super.ownKeys();
        }
    }
}
