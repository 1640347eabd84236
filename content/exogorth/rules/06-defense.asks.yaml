accuracy:
  aliases: [accuracy icon, locking a token, spending accuracies, block a defense token]
  asks:
    - what does an accuracy do
    - how do accuracy results work
    - can the worm lock my scatter
    - can an accuracy stop me from using brace
    - does an accuracy exhaust the token
    - can the exogorth spend accuracies
    - who picks which token is locked
    - what is the crosshair or target symbol on the die
    - does a locked token stay locked for the next attack
    - I rolled two accuracies, can I block two tokens
    - does accuracy do anything against a squadron with no tokens
    - acc shuts off scatter
    - can I spend a token that was targeted
    - does an accuracy deal damage
    - how long does the lock last
    - what does the bullseye or reticle face do
    - does an accuracy flip or discard the token, or only stop it being used
    - can an accuracy target an exhausted red token
    - does one accuracy cancel both tokens of the same type
    - the defender has duplicate tokens, do I need two accuracies
    - is the token unusable for the whole round or only this attack
    - must accuracies be assigned before the defender spends tokens
    - can squadrons spend accuracies against ships and aces
    - can a ship use accuracies against a squadron's tokens
    - do I have to spend an accuracy, and does the die leave the pool
    - who decides which defense token cannot be used, attacker or defender

defense-tokens:
  aliases:
    [
      defense tokens,
      exhausted tokens,
      green and red tokens,
      readying tokens,
      ace tokens,
      spending tokens,
      'spend, exhaust and discard',
      discarded tokens,
    ]
  asks:
    - can I use defense tokens against an exogorth
    - can my ace defend against the worm
    - can I spend an exhausted token
    - what happens when I spend a red token
    - how many tokens can I spend in one attack
    - when do defense tokens refresh
    - are tokens used in the Ship Phase still exhausted
    - can I spend the same token twice
    - do generic squadrons have defense tokens
    - when is a token discarded
    - when do tokens flip back to green
    - can I use two of the same type
    - can I brace and scatter in the same attack
    - do my tokens come back between attacks
    - burn a token that is already flipped
    - I spent that token before, can I use it again
    - how do defense tokens work
    - is a discarded token gone for the rest of the game
    - do I ever get a lost defense token back
    - do red tokens turn green at the end of the round
    - is it one token of each type per attack or per round
    - can I spend several different tokens against a single attack
    - can I exhaust a token and then discard it in the same attack
    - my ship has two evades or two redirects, can it use both at once
    - can I brace and redirect the same attack
    - can I use a token again when a second ship or squadron attacks
    - does spend mean flip or discard
    - does an exhausted token still have its full effect
    - can I spend a token for no effect, or decline to spend one
    - which squadrons get defense tokens
    - do squadron tokens work as a ship's do
    - can I spend defense tokens against a counter attack

brace:
  aliases: [brace token, halve damage, half damage, rounding]
  asks:
    - what does brace do
    - how does bracing work
    - does brace round up or down
    - what is half of three damage
    - can I brace one damage to zero
    - can I brace against the worm
    - which token halves the damage
    - I brace 3 hits, how much do I take
    - how much does brace reduce damage
    - my ace braces the bite
    - odd damage cut in half
    - when is brace applied
    - is bracing a single damage any use
    - does brace halve the dice or the damage total
    - does brace come before or after redirect
    - does brace stop crits or halve extra damage from a critical effect
    - is the damage taken rounded up, or the damage prevented

scatter:
  aliases: [scatter token, cancel all dice, negate the attack, avoid all damage]
  asks:
    - what does scatter do
    - can I scatter an exogorth attack
    - does scatter cancel everything
    - which token cancels all the dice
    - can my ace ignore the whole attack
    - my ace scatters the bite
    - does scatter work against the worm
    - do I take any damage if I scatter
    - how do I avoid the damage completely
    - scatter wipes the whole roll
    - nope the attack with a token
    - does scatter cancel crits and accuracies as well
    - does scatter work at any range, against ships and squadrons
    - does scatter cancel one die or all of them
    - how do I ever kill an ace or a flotilla that has scatter

evade:
  aliases: [evade token, reroll a die, force a reroll, evade at close range]
  asks:
    - what does evade do
    - does evade work at distance 1
    - can I evade the worm's attack
    - does evade cancel a die or reroll it
    - which token makes the attacker reroll
    - who picks the die to reroll
    - can I make the slug reroll a hit
    - the reroll came up an accuracy, can it be spent
    - can I see the reroll before I brace
    - is evade useless at close range
    - my ace evades the bite
    - can I dodge with a token
    - did evade change in 1.5
    - can a ship evade an attack from a squadron
    - what does evade do at close, medium and long range
    - does the attacker or the defender select the evaded die
    - does the new result stand if the evade reroll is worse
    - can a die that was already rerolled be evaded
    - can a squadron with an evade token use it
