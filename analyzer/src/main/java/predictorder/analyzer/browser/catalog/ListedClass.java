package predictorder.analyzer.browser.catalog;

import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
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
 * An interface whose members are those that its {@link ApiInterface} lists, each made when it is first looked up. Their
 * bodies come from a {@link MemberTable}.
 */
public class ListedClass extends WebClass {
    private final ApiInterface listing;
    private final MemberTable<?> table;

    public ListedClass(Realm realm, ApiInterface listing, @Nullable NativeClass parent, MemberTable<?> table) {
        super(realm, listing.name(), 0, parent);
        this.listing = listing;
        this.table = table;
    }

    /** A property of one instance that hides the members, as {@code form.user} is a control; null if there is none. */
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
            case '/' -> members.method(name, member.number(), method(name, member.number()));
            case ':' -> members.constant(name, JsNumber.of(member.number()));
            default ->
                members.accessor(
                        JsString.of(name),
                        call -> table.get(name, call),
                        member.sign() == '=' ? call -> perform(() -> table.set(name, call)) : null);
        }
    }

    /** Runs the body of a method or a setter. */
    protected Value perform(Supplier<Value> body) {
        return body.get();
    }

    private Native method(String name, int arity) {
        return call -> {
            if (call.count() < arity) {
                throw WebErrors.missingArguments(
                        call, listing.name(), Collections.nCopies(arity, "").toArray(new String[0]));
            }
            return perform(() -> table.invoke(name, call));
        };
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
