## A server's settings, quiet mode, and people who are muted.

settings-of = { $scope ->
    [server] Configurações do servidor todo
   *[channel] Configurações só deste canal
}
settings-differ = Este canal tem ajustes próprios de: { $names }.
setting-name = { $name ->
    [language] idioma
    [setup] jogo padrão
    [admins_only] quem abre mesas
    [polite] sem palavrões
   *[quiet] modo discreto
}
settings-follow = Seguir o servidor em tudo
settings-quiet = Modo discreto: { $value ->
    [on] só mesas e classificações
   *[off] não
}
settings-channel = { $step ->
    [only] Jogar só neste canal
    [add] Jogar também neste canal
   *[remove] Parar de jogar neste canal
}
settings-any-channel = Jogar em todos os canais
chosen-channels = Neste servidor eu jogo em:
not-in-this-channel = Os admins deste servidor só me deixam jogar em outros canais.
too-many-channels = Você pode escolher no máximo { $most } canais. Tire um, ou libere todos.
for-server-admins = Só quem gerencia este servidor pode mudar isso.
quiet-needs-dms = No modo discreto o jogo é no privado, e não consigo escrever para { $names }. Basta permitir minhas mensagens, sair e sentar de novo.
lobby-quiet = Modo discreto: o jogo é no privado.
muted = Enquanto você não puder escrever no grupo, também não pode blefar nem propor uma prenda escrita.
stats-server = Este servidor
