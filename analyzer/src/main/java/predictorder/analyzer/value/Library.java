package predictorder.analyzer.value;

/** The language's library, as a realm asks for it piece by piece. */
public interface Library {
    NativeClass create(Realm realm, Intrinsic intrinsic);

    /** Defines the language's own globals. */
    void defineGlobals(Realm realm, Members globals);

    /** Data that cannot be known; {@code what} says what it is. */
    Value unknown(Realm realm, UnknownType type, String what);

    /** A string with marked unknown parts. */
    Value partlyKnownText(Realm realm, String marked);
}
