package predictorder.analyzer.web.url;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.NativeClass;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.Pairs;
import predictorder.analyzer.web.idl.PairsClass;
import predictorder.analyzer.web.idl.WebChange;
import predictorder.analyzer.web.inspect.Inspect;
import predictorder.analyzer.web.inspect.Labelled;

/** A {@code URLSearchParams}. One that belongs to a URL writes each change back to it. */
public final class SearchParams extends Pairs implements Labelled {
    private static final int LONGEST_LINE = 80;

    private UrlClass.@Nullable UrlObject owner;

    private SearchParams(Realm realm, JsObject prototype) {
        super(realm, prototype);
    }

    public static NativeClass type(Realm realm) {
        return realm.part(Type.class, Type::new);
    }

    static SearchParams linkedTo(Realm realm, UrlClass.UrlObject owner) {
        SearchParams params = new SearchParams(realm, type(realm).prototype());
        params.owner = owner;
        params.read(Objects.requireNonNullElse(owner.url.query, ""));
        return params;
    }

    void read(String query) {
        list.clear();
        for (String field : query.split("&", 0)) {
            if (field.indexOf(Marks.OPEN) == 0) {
                throw Stop.unsupported(Phrase.of("web.unknown-url", Marks.excerpt(query)));
            }
            String[] sides = field.replace('+', ' ').split("=", 2);
            if (!field.isEmpty()) {
                append(decoded(sides[0]), decoded(sides.length > 1 ? sides[1] : ""));
            }
        }
    }

    private Value decoded(String side) {
        boolean likeNode = realm.run.runtime.isNode() && !Marks.hasUnknown(side);
        return realm.text(likeNode ? NodeQueries.field(side) : Percent.decode(side));
    }

    public String serialize() {
        realm.run.budget.charge(list.size());
        return list.stream()
                .map(pair -> Percent.FORM.encode(pair.name()) + "="
                        + Percent.FORM.encode(pair.value().toText()))
                .collect(Collectors.joining("&"));
    }

    @Override
    protected void changed() {
        if (owner != null) {
            owner.url.query = list.isEmpty() ? null : serialize();
        }
    }

    @Override
    public String label() {
        if (!realm.run.runtime.isNode()) {
            return "URLSearchParams {size: " + list.size() + "}";
        }
        List<String> entries = list.stream()
                .map(pair ->
                        Inspect.value(realm, realm.text(pair.name())) + " => " + Inspect.value(realm, pair.value()))
                .toList();
        String line = String.join(", ", entries);
        String inside = line.length() > LONGEST_LINE ? "\n  " + String.join(",\n  ", entries) : " " + line;
        return constructorName() + " {" + (entries.isEmpty() ? "" : inside + " ") + "}";
    }

    private static final class Type extends PairsClass {
        Type(Realm realm) {
            super(realm, "URLSearchParams");
        }

        @Override
        protected Value construct(Call call) {
            SearchParams params = new SearchParams(realm, call.prototypeOr(prototype()));
            if (call.argument(0) instanceof JsObject source) {
                params.appendAll(source);
            } else if (!call.argument(0).isUndefined()) {
                params.read(call.argument(0).toText().replaceFirst("^\\?", ""));
            }
            return params;
        }

        @Override
        protected void defineMembers(Members members) {
            super.defineMembers(members);
            defineGetAll(members);
            members.method(
                    "toString",
                    0,
                    call -> realm.text(call.self(SearchParams.class).serialize()));
            members.procedure("sort", 0, call -> {
                SearchParams params = call.self(SearchParams.class);
                realm.run.budget.charge(params.list.size());
                params.list.sort(Comparator.comparing(Pair::name));
                params.changed();
            });
            if (realm.has(WebChange.SEARCH_PARAMS_SIZE)) {
                members.getter(
                        "size",
                        call -> JsNumber.of(call.self(SearchParams.class).list.size()));
            }
        }
    }
}
