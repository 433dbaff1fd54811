package predictorder.analyzer.web.data;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.builtins.binary.JsTypedArray;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Chance;

/** The global {@code crypto}. */
public final class WebCrypto extends Namespace {
    private static final int MOST_RANDOM_VALUES = 16_384;

    private WebCrypto(Realm realm) {
        super(realm);
    }

    public static Value create(Realm realm) {
        return new WebCrypto(realm);
    }

    @Override
    protected void defineMembers(Members members) {
        members.varying().method("randomUUID", 0, call -> Chance.uuid(realm));
        members.method("getRandomValues", 1, this::randomValues);
        members.lazy("subtle", () -> Unmodelled.object(realm, "crypto.subtle"));
        members.toStringTag("Crypto");
    }

    private Value randomValues(Call call) {
        if (!(call.argument(0) instanceof JsTypedArray array)
                || array.size() > MOST_RANDOM_VALUES
                || array.span.byteLength() != array.span.buffer().size()) {
            throw Stop.unsupported(Phrase.of("web.random-values", MOST_RANDOM_VALUES));
        }
        String type = array.type.title;
        if (!type.startsWith("Int") && !type.startsWith("Uint")) {
            throw Stop.unsupported("crypto.getRandomValues(" + array.type.arrayName() + ")");
        }
        double range = Math.pow(256, array.type.size);
        double least = type.startsWith("Int") ? -range / 2 : 0;
        List<Value> values = new ArrayList<>();
        while (values.size() < array.size()) {
            values.add(Chance.integer(realm, least, least + range - 1));
        }
        array.fillWithUnknowns(values);
        return array;
    }
}
