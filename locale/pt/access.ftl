lack-connect = Este é o chat de um canal de voz, e preciso da permissão Conectar para escrever nele. Fale com um admin.
lack-member = Este servidor tem os meus comandos, mas não tem a mim, então não posso escrever aqui. Um admin pode me adicionar com este link.
lobby-refused = Este chat recusou minha mensagem, então não tem mesa aberta. Pode ser um filtro de palavras ou um tópico trancado. Fale com um admin.
lobby-late = A sala está demorando para chegar neste chat. Se ele recusar, eu aviso.
lobby-refused-later = { $table }: o chat recusou minha mensagem, e não tem mesa aberta. Pode ser filtro, tópico trancado ou falta de permissão. Fale com um admin.
