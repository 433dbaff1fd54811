package predictorder.analyzer.web.stream;

import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsNumber;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.idl.WebClass;
import predictorder.analyzer.web.idl.WebErrors;
import predictorder.analyzer.web.inspect.Displayed;

/** {@code CountQueuingStrategy} or {@code ByteLengthQueuingStrategy}: https://streams.spec.whatwg.org/#qs */
final class QueuingStrategyClass extends WebClass {
    private final Value size;

    private final class Strategy extends JsObject implements Displayed {
        final Value highWaterMark;

        Strategy(JsObject prototype, Value highWaterMark) {
            super(prototype);
            this.highWaterMark = highWaterMark;
        }

        Value size() {
            return size;
        }

        @Override
        public String displayedAttributes() {
            return "highWaterMark";
        }
    }

    QueuingStrategyClass(Realm realm, String name, boolean countsBytes) {
        super(realm, name, 1, null);
        this.size = countsBytes
                ? realm.newFunction("size", 1, call -> realm.get(call.argument(0), "byteLength"))
                : realm.newFunction("size", 0, call -> JsNumber.of(1));
    }

    @Override
    protected Value construct(Call call) {
        if (call.argument(0).isUndefined()) {
            throw WebErrors.invalidArgument(realm, "init", "of type object", Undefined.VALUE);
        }
        Value mark = StreamArguments.underlying(realm, "init", call.argument(0)).get("highWaterMark");
        if (mark.isUndefined()) {
            String unknown = Marks.unknown("the browser's message");
            throw WebErrors.typeError(
                    realm,
                    "ERR_MISSING_OPTION",
                    WebErrors.pick(realm, "init.highWaterMark is required", unknown, unknown));
        }
        return new Strategy(call.prototypeOr(prototype()), JsNumber.of(mark.toNumber()));
    }

    @Override
    protected void defineMembers(Members members) {
        ReceiverMembers<Strategy> strategies = ReceiverMembers.of(members, Strategy.class);
        strategies.getter("highWaterMark", strategy -> strategy.highWaterMark);
        strategies.getter("size", Strategy::size);
    }
}
