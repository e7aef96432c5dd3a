option-forfeit = Gage : { $value ->
    [off] non
    [each] pour tous
   *[on] oui
}
forfeit-own = Gage pour qui perd : { $forfeit }
forfeit-drawn = Qui perd a un gage, tiré au sort à la fin.
forfeit-each = Chaque personne éliminée a un gage.
forfeit-due = Gage pour { $names } : { $forfeit }
polite-forfeit = Dans ce chat, il faut être admin pour écrire un gage. Tape juste « gage » et j'en tire un au sort.
problem-forfeit_too_long = Ce gage est trop long : { $high } caractères au plus. Mets-le entre guillemets si des options le suivent.
problem-forfeit_unclear = Je ne sais pas où finit le gage et où commencent les options. Mets-le entre guillemets, comme gage="chante une chanson".
forfeits =
    chanter un refrain,
    faire un compliment à chaque adversaire,
    raconter sa pire blague,
    écrire quatre vers à la gloire de qui a gagné,
    dessiner en une minute le portrait de qui a gagné,
    imiter un animal,
    résumer cette partie en trois émojis,
    dire un virelangue trois fois de suite,
    appeler « Majesté » qui a gagné jusqu'à la prochaine partie,
    prononcer un discours solennel sur cette défaite,
    commenter cette partie comme un match de foot,
    faire rimer ses trois prochaines phrases
