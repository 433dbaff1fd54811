package predictorder.analyzer.value;

/** The language's library, as a realm asks for it piece by piece. */
public interface Library {
    NativeClass create(Realm realm, Intrinsic intrinsic);

    /** Defines the language's own globals. */
    void defineGlobals(Realm realm, Members globals);

    /** Data that cannot be known; {@code what} says what it is. */
    Value unknown(Realm realm, UnknownType type, String what);

    /** A number within some units in the last place of the result, which is the same for the same operands. */
    Value approximation(Realm realm, Object operation, double result, double error, Value... operands);

    /** A string with marked unknown parts. */
    Value partlyKnownText(Realm realm, String marked);
}
